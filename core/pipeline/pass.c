#include "pipeline/pass.h"

#include "pipeline/sweep.h"

#include <string.h>

/* A stroke on its way. */
typedef struct
{
  TwSweep sweep;
  TwTrail trail;
} Stroke;

struct _TwPass
{
  TwPlan *plan;

  /* Of a live stroke. */
  TwMap *before;
  Stroke live;
};

static gboolean
check_points (const TwStep *step, const GArray *points, GError **error)
{
  double dabs = 1;

  for (guint i = 1; !step->klass->stamps && i < points->len; i++)
    dabs += tw_brush_count_dabs (&step->brush, g_array_index (points, TwPoint, i - 1),
                                 g_array_index (points, TwPoint, i));
  if (dabs > TW_MAX_DABS)
    return tw_fail (error, TW_ERROR_SCRIPT,
                    _ ("The stroke would make up to %.0f dabs. Accepted: up to %d. Use a larger "
                       "“size” or “distance”, or a shorter stroke."),
                    dabs, TW_MAX_DABS);
  return TRUE;
}

TwPass *
tw_pass_new (const TwStep *step, const TwScene *scene, const char **faulty_key, GError **error)
{
  const char *key = "points";
  TwPlan     *plan = tw_plan_new (step, scene, &key, error);

  if (plan && (!step->points || check_points (step, step->points, error)))
    return g_memdup2 (&(TwPass){ plan }, sizeof (TwPass));
  g_clear_pointer (&plan, tw_plan_free);
  if (faulty_key)
    *faulty_key = key;
  return NULL;
}

static void
stroke_clear (Stroke *stroke)
{
  g_clear_pointer (&stroke->sweep.work.coverage, tw_coverage_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stroke, stroke_clear)

void
tw_pass_free (TwPass *pass)
{
  stroke_clear (&pass->live);
  g_clear_pointer (&pass->before, tw_map_unref);
  tw_plan_free (pass->plan);
  g_free (pass);
}

int
tw_pass_get_margin (const TwPass *pass)
{
  return pass->plan->margin;
}

static TwSurface
get_surface (const TwPlan *plan)
{
  TwShape shape = plan->scene->map->shape;

  return (TwSurface){ shape.width, shape.height, plan->scene->edge, plan->space };
}

/* A stroke within @rect. Each stamp builds on those before it, so they read what they write. */
static Stroke
start_stroke (const TwPlan *plan, TwMap *from, TwMap *to, TwRect rect)
{
  rect = tw_rect_intersect (rect, tw_map_get_bounds (to));
  if (plan->scene->selection)
    rect = tw_rect_intersect (rect, plan->scene->selection_bounds);
  return (Stroke){ .sweep = { { plan, plan->step->klass->stamps ? to : from, to }, rect } };
}

static void
start_coverage (Stroke *stroke, gboolean live)
{
  const TwPlan *plan = stroke->sweep.work.plan;
  TwSurface     surface = get_surface (plan);

  if (!plan->step->klass->stamps)
    stroke->sweep.work.coverage = tw_coverage_new (&surface, plan->step->brush.hardness, live);
}

static void
stamp_at (Stroke *stroke, TwPoint point)
{
  const TwPlan *plan = stroke->sweep.work.plan;
  TwSurface     surface = get_surface (plan);
  TwDab         dab = tw_brush_get_dab (&plan->step->brush, point);
  TwStamp       stamps[TW_MAX_STAMPS];
  int           n = point.lift ? 0 : tw_stamp_place (&surface, &dab, plan->reach, stamps);

  for (int i = 0; i < n; i++)
    {
      stroke->sweep.work.stamp = &stamps[i];
      tw_sweep_run (&stroke->sweep, NULL);
    }
  stroke->sweep.work.stamp = NULL;
}

static void
add_point (Stroke *stroke, TwPoint point)
{
  const TwStep *step = stroke->sweep.work.plan->step;
  TwDab         dab;

  if (step->klass->stamps)
    stamp_at (stroke, point);
  else
    while (tw_trail_advance (&stroke->trail, &step->brush, point, &dab))
      tw_coverage_add (stroke->sweep.work.coverage, &dab);
}

static gboolean
do_whole_step (Stroke *stroke, TwProgress *progress, GError **error)
{
  const TwStep *step = stroke->sweep.work.plan->step;

  if (step->points)
    start_coverage (stroke, FALSE);
  for (guint i = 0; step->points && i < step->points->len; i++)
    {
      if (step->klass->stamps
          && !tw_progress_report (progress, (double) i / step->points->len, error))
        return FALSE;
      add_point (stroke, g_array_index (step->points, TwPoint, i));
    }
  stroke->sweep.progress = progress;
  return step->klass->stamps || tw_sweep_run (&stroke->sweep, error);
}

gboolean
tw_pass_run (TwPass *pass, TwProgress *progress, GError **error)
{
  TwMap            *map = pass->plan->scene->map;
  g_autoptr (TwMap) before = pass->plan->margin > 0 ? tw_map_new_mirror (map) : NULL;
  g_auto (Stroke)   stroke =
      start_stroke (pass->plan, before ? before : map, map, tw_map_get_bounds (map));

  stroke.sweep.forgets = before != NULL;
  return do_whole_step (&stroke, progress, error);
}

void
tw_pass_render (TwPass *pass, TwMap *into, TwRect rect)
{
  g_auto (Stroke) stroke = start_stroke (pass->plan, pass->plan->scene->map, into, rect);

  tw_map_fetch (into, tw_rect_intersect (rect, tw_map_get_bounds (into)), TW_EDGE_CLAMP);
  do_whole_step (&stroke, NULL, NULL);
}

gboolean
tw_pass_can_do_samples (const TwPass *pass)
{
  return pass->plan->do_samples && !pass->plan->step->points
         && tw_work_is_even (&(TwWork){ pass->plan });
}

void
tw_pass_do_samples (const TwPass *pass, const guint8 *old, const guint8 *image, guint8 *to,
                    int count)
{
  gsize size = tw_depth_bytes (pass->plan->scene->map->shape.depth);
  gsize done = (count - count % TW_SPAN) * size, left = count % TW_SPAN * size;
  float last_old[TW_SPAN] = { 0 }, last_image[TW_SPAN] = { 0 };

  pass->plan->do_samples (pass->plan, old, image, to, count - count % TW_SPAN);
  memcpy (last_old, old + done, left);
  memcpy (last_image, image + done, left);
  pass->plan->do_samples (pass->plan, (guint8 *) last_old, (guint8 *) last_image,
                          (guint8 *) last_old, TW_SPAN);
  memcpy (to + done, last_old, left);
}

static gboolean
check_move (const TwPass *pass, TwPoint point, GError **error)
{
  const TwParam     *param = tw_params_find (tw_stroke_params, "points");
  g_autoptr (GArray) points = g_array_append_val (tw_param_new_list (param), point);

  if (!tw_param_check (param, &(TwStep){ .points = points }, error))
    return FALSE;
  if (pass->live.trail.down)
    g_array_prepend_val (points, pass->live.trail.at);
  return check_points (pass->plan->step, points, error);
}

gboolean
tw_pass_move_to (TwPass *pass, TwPoint point, GError **error)
{
  TwMap *map = pass->plan->scene->map;

  if (!check_move (pass, point, error))
    return FALSE;
  if (!pass->before)
    {
      pass->before = tw_map_new_mirror (map);
      pass->live = start_stroke (pass->plan, pass->before, map, tw_map_get_bounds (map));
      pass->live.sweep.work.undo = pass->before;
      start_coverage (&pass->live, TRUE);
    }
  add_point (&pass->live, point);
  return TRUE;
}

TwRect
tw_pass_flush (TwPass *pass)
{
  TwSweep *sweep = &pass->live.sweep;
  TwRect   done;

  if (sweep->work.coverage)
    {
      tw_sweep_run (sweep, NULL);
      tw_coverage_age (sweep->work.coverage);
    }
  done = sweep->done;
  sweep->done = (TwRect){ 0 };
  return done;
}

TwMap *
tw_pass_get_before (const TwPass *pass)
{
  return pass->before;
}

gboolean
tw_step_run (const TwStep *step, const TwScene *scene, TwProgress *progress, GError **error)
{
  g_autoptr (TwPass) pass = tw_pass_new (step, scene, NULL, error);

  return pass && tw_pass_run (pass, progress, error);
}
