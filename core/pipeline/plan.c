#include "pipeline/plan.h"

#include "brush/rules/rules.h"

gboolean
tw_plan_as_weights (TwPlan *plan, GError **error)
{
  plan->as_weights = TRUE;
  return TRUE;
}

gboolean
tw_plan_keeps_sum (const TwPlan *plan, TwKeepSum keep_sum)
{
  if (keep_sum == TW_KEEP_SUM_AUTO)
    return plan->scene->is_stack || tw_channels_count (plan->used) > 1;
  return keep_sum == TW_KEEP_SUM_YES;
}

gboolean
tw_plan_find_material (TwPlan *plan, const char *key, const TwMaterial *material, int *channel,
                       GError **error)
{
  *channel = TW_NO_MATERIAL;
  if (!tw_material_is_set (material)
      || tw_scene_find_material (plan->scene, material, channel, error))
    return TRUE;
  plan->faulty_key = key;
  return FALSE;
}

gboolean
tw_plan_find_unlocked (TwPlan *plan, const char *key, const TwMaterial *material, int *channel,
                       GError **error)
{
  g_autofree char *name = NULL;

  if (!tw_plan_find_material (plan, key, material, channel, error))
    return FALSE;
  if (*channel < 0 || !(plan->locked & TW_CHANNEL (*channel)))
    return TRUE;
  name = tw_scene_name_material (plan->scene, *channel);
  return tw_plan_fail (plan, key, error,
                       _ ("The material “%s” is locked. Unlock it, or choose another."), name);
}

static gboolean
check_params (TwPlan *plan, GError **error)
{
  for (const TwParam *const *p = tw_step_class_list_params (plan->step->klass); *p; p++)
    {
      const TwImage *image =
          (*p)->type == TW_PARAM_IMAGE ? TW_FIELD (TwImage *, *p, plan->step) : NULL;

      plan->faulty_key = (*p)->key;
      if (!tw_param_check (*p, plan->step, error))
        return FALSE;
      if (image && !image->map)
        return tw_fail (error, TW_ERROR_SCRIPT, _ ("The image “%s” is not open."), image->name);
    }
  plan->faulty_key = NULL;
  return TRUE;
}

static gboolean
find_locks (TwPlan *plan, GError **error)
{
  const GArray *locks = plan->step->lock;

  for (guint i = 0; locks && i < locks->len; i++)
    {
      int channel;

      if (!tw_plan_find_material (plan, "lock", &g_array_index (locks, TwMaterial, i), &channel,
                                  error))
        return FALSE;
      if (channel == TW_GROUND)
        return tw_plan_fail (plan, "lock", error,
                             _ ("The ground cannot be locked: it is what the weights leave over."));
      if (channel >= 0)
        plan->locked |= TW_CHANNEL (channel);
    }
  plan->changes = plan->used & ~plan->locked;
  return TRUE;
}

static gboolean
add_rule (TwPlan *plan, TwRule rule, GError **error)
{
  int channel;

  if (tw_rule_needs_heightmap (rule.kind) && !plan->scene->heightmap)
    return tw_plan_fail (plan, "where", error,
                         _ ("A rule on height, slope, aspect or curvature needs a “heightmap”."));
  if (rule.from > rule.to && rule.kind != TW_RULE_ASPECT)
    return tw_plan_fail (plan, "where", error,
                         _ ("A rule’s “from” is more than its “to”, so it holds nowhere."));
  if ((rule.kind == TW_RULE_WEIGHT) != tw_material_is_set (&rule.material))
    return tw_plan_fail (plan, "where", error,
                         _ ("A weight rule needs a “material”, and no other rule takes one."));
  if (!tw_plan_find_material (plan, "where", &rule.material, &channel, error))
    return FALSE;
  rule.material = (TwMaterial){ NULL, channel };
  g_array_append_val (plan->rules, rule);
  return TRUE;
}

static gboolean
find_rules (TwPlan *plan, GError **error)
{
  const GArray *where = plan->step->where;

  if (!where || where->len == 0)
    return TRUE;
  plan->rules = g_array_new (FALSE, FALSE, sizeof (TwRule));
  for (guint i = 0; i < where->len; i++)
    if (!add_rule (plan, g_array_index (where, TwRule, i), error))
      return FALSE;
  return TRUE;
}

TwPlan *
tw_plan_new (const TwStep *step, const TwScene *scene, const char **faulty_key, GError **error)
{
  TwPlan *plan = g_malloc0 (MAX (step->klass->plan_size, sizeof (TwPlan)));

  *plan = (TwPlan){
    .step = step,
    .scene = scene,
    .space = tw_scene_get_space (scene),
    .full = tw_depth_full (scene->map->shape.depth),
    .used = scene->usage.channels,
    .reach = { 0.5, 0.5 },
  };
  if (check_params (plan, error) && find_locks (plan, error) && find_rules (plan, error)
      && step->klass->plan (plan, error))
    return plan;
  *faulty_key = plan->faulty_key;
  tw_plan_free (plan);
  return NULL;
}

void
tw_plan_free (TwPlan *plan)
{
  if (plan->step->klass->clear_plan)
    plan->step->klass->clear_plan (plan);
  g_clear_pointer (&plan->rules, g_array_unref);
  g_free (plan);
}
