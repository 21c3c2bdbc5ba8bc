#include "gegl-ops/keys.h"

#include "base/error.h"
#include "base/intl.h"
#include "steps/filters/properties.h"
#include "steps/steps.h"

#include <gegl-plugin.h>

const char *const tw_input_names[] = { "input", "aux", "aux2", "aux3", "aux4" };

/* What a script says of the map, beside its steps. */
typedef struct
{
  TwChannelSet channels;
  gboolean     wrap;
} MapKeys;

static const TwParam channels_param =
    TW_PARAM (CHANNELS, "channels", MapKeys, channels, N_ ("Channels"),
              N_ ("The channels that are materials, such as “rgb”. Empty takes all of them, also "
                  "an opaque alpha."));

static const TwParam wrap_param = TW_PARAM (BOOL, "wrap", MapKeys, wrap, N_ ("Wrap around"),
                                            N_ ("The map tiles, so samples cross its edges."));

const TwStepClass *
tw_kind_get_step (const TwOperationKind *kind)
{
  return kind->params ? NULL : tw_steps_find (kind->name, NULL);
}

static void
add_properties (GPtrArray *list, const TwParam *table)
{
  TW_FOR_EACH_PARAM (param, table)
  if (param->type != TW_PARAM_IMAGE && tw_param_get_value_type (param) != G_TYPE_NONE)
    g_ptr_array_add (list, (gpointer) param);
}

GPtrArray *
tw_kind_list_properties (const TwOperationKind *kind)
{
  const TwStepClass *step = tw_kind_get_step (kind);
  GPtrArray         *list = g_ptr_array_new ();

  add_properties (list, step ? step->params : kind->params);
  if (step)
    add_properties (list, tw_reach_params);
  g_ptr_array_add (list, (gpointer) &channels_param);
  if (kind->can_wrap)
    g_ptr_array_add (list, (gpointer) &wrap_param);
  return list;
}

const TwParam *
tw_kind_get_image (const TwOperationKind *kind, int index)
{
  const char *key = kind->images[index - 1];

  if (!key)
    return NULL;
  return kind->params ? tw_params_find (kind->params, key)
                      : tw_step_class_find_param (tw_kind_get_step (kind), key);
}

int
tw_kind_count_inputs (const TwOperationKind *kind)
{
  int count = 1;

  while (count < TW_MAX_INPUTS && kind->images[count - 1])
    count++;
  return count;
}

char *
tw_kind_describe (const TwOperationKind *kind)
{
  GString *text = g_string_new (_ (kind->params ? kind->help : tw_kind_get_step (kind)->help));

  for (int i = 1; i < tw_kind_count_inputs (kind); i++)
    g_string_append_printf (text, "%sA%s: %s", i == 1 ? "\n" : " · ", tw_input_names[i] + 1,
                            _ (tw_kind_get_image (kind, i)->label));
  return g_string_free (text, FALSE);
}

/* GEGL's own kinds of number also say where a slider ends and how it steps. */
static GParamSpec *
add_slider (const TwParam *param, GParamSpec *plain)
{
  const char *label = g_param_spec_get_nick (plain), *help = g_param_spec_get_blurb (plain);
  double      usual_max = param->usual_max ? param->usual_max : param->max;
  GParamSpec *spec;

  if (G_IS_PARAM_SPEC_INT (plain))
    spec = gegl_param_spec_int (param->key, label, help, param->min, param->max, param->initial,
                                param->min, usual_max, 1, plain->flags);
  else
    {
      const GParamSpecDouble *range = G_PARAM_SPEC_DOUBLE (plain);
      gboolean                is_fine = usual_max <= 10;

      spec =
          gegl_param_spec_double (param->key, label, help, range->minimum, range->maximum,
                                  range->default_value, range->minimum, usual_max, 1, plain->flags);
      gegl_param_spec_double_set_steps (GEGL_PARAM_SPEC_DOUBLE (spec), is_fine ? 0.01 : 1,
                                        is_fine ? 0.1 : 10);
      gegl_param_spec_double_set_digits (GEGL_PARAM_SPEC_DOUBLE (spec), is_fine ? 2 : 1);
    }
  g_param_spec_unref (g_param_spec_ref_sink (plain));
  return spec;
}

GParamSpec *
tw_kind_new_spec (const TwParam *param)
{
  GParamSpec *spec = tw_param_new_spec (param);

  return G_IS_PARAM_SPEC_INT (spec) || G_IS_PARAM_SPEC_DOUBLE (spec) ? add_slider (param, spec)
                                                                     : spec;
}

static gpointer
new_settings (const TwOperationKind *kind)
{
  gpointer settings;

  if (!kind->params)
    return tw_step_new (tw_kind_get_step (kind));
  settings = g_malloc0 (kind->size);
  tw_params_init (kind->params, settings);
  return settings;
}

static gboolean
check_inputs (const TwOperationKind *kind, const TwInputs *inputs, GError **error)
{
  for (int i = 0; i < TW_MAX_INPUTS; i++)
    {
      const TwFrame *frame = &inputs->frames[i];
      const TwParam *image = i > 0 ? tw_kind_get_image (kind, i) : NULL;

      if (frame->format && !tw_map_check_size (frame->bounds.width, frame->bounds.height, error))
        return FALSE;
      if (!frame->format && image && image->required)
        return tw_fail (error, TW_ERROR_SCRIPT, _ ("“%s” is missing. Connect it to the pad “%s”."),
                        image->key, tw_input_names[i]);
    }
  return TRUE;
}

static void
open_images (TwTask *task)
{
  const TwInputs *inputs = task->inputs;

  task->scene.map = tw_frame_open (inputs->frames, inputs->buffers[0]);
  task->scene.offset_x = inputs->frames->bounds.x;
  task->scene.offset_y = inputs->frames->bounds.y;
  for (int i = 1; i < TW_MAX_INPUTS; i++)
    if (inputs->frames[i].format)
      {
        g_autoptr (TwMap) map = tw_frame_open (&inputs->frames[i], inputs->buffers[i]);

        TW_FIELD (TwImage *, tw_kind_get_image (task->kind, i), task->settings) =
            tw_image_new (tw_input_names[i], map);
      }
}

TwTask *
tw_task_new (const TwOperationKind *kind, const GValue *values, const TwInputs *inputs,
             GError **error)
{
  g_autoptr (GPtrArray) properties = tw_kind_list_properties (kind);
  g_autoptr (TwTask)    task =
      g_memdup2 (&(TwTask){ kind, new_settings (kind), inputs }, sizeof (TwTask));
  MapKeys keys = { TW_CHANNELS_AUTO };

  for (guint i = 0; i < properties->len; i++)
    {
      const TwParam *param = properties->pdata[i];

      if (!tw_param_set_value (
              param, param == &channels_param || param == &wrap_param ? &keys : task->settings,
              &values[i], error))
        return NULL;
    }
  if (!check_inputs (kind, inputs, error))
    return NULL;

  open_images (task);
  task->scene.edge = keys.wrap ? TW_EDGE_WRAP : TW_EDGE_CLAMP;
  /* Only part of the map is at hand, which is too little to tell an opaque alpha from a weight. */
  if (!tw_usage_decide (task->scene.map,
                        keys.channels ? keys.channels : task->scene.map->shape.channels, 0,
                        &task->scene.usage, error))
    return NULL;
  return g_steal_pointer (&task);
}

void
tw_task_free (TwTask *task)
{
  if (task->kind->params)
    {
      tw_params_reset (task->kind->params, task->settings);
      g_free (task->settings);
    }
  else
    tw_step_free (task->settings);
  g_clear_pointer (&task->scene.map, tw_map_unref);
  g_free (task);
}
