#include "pipeline/work.h"

#include "base/scratch.h"
#include "brush/rules/rules.h"
#include "kernels/planes.h"
#include "map/gather.h"
#include "map/resample.h"
#include "map/settle.h"
#include "pipeline/patch.h"

#include <string.h>

/* The images that scale the strength. */
typedef enum
{
  FACTOR_MASK,
  FACTOR_PROTECT,
  FACTOR_SELECTION,
  N_FACTORS,
} Factor;

static TwMap *
get_factor (const TwPlan *plan, Factor factor)
{
  const TwImage *image = factor == FACTOR_MASK ? plan->step->mask : plan->step->protect;

  if (factor == FACTOR_SELECTION)
    return plan->scene->selection;
  return image ? image->map : NULL;
}

void
tw_work_fetch (const TwWork *work, TwRect rect)
{
  const TwPlan *plan = work->plan;
  TwShape       shape = work->to->shape;

  tw_map_fetch (work->from, tw_rect_grow (rect, plan->margin), plan->scene->edge);
  tw_map_fetch (work->to, rect, TW_EDGE_CLAMP);
  if (work->undo)
    tw_map_fetch (work->undo, rect, TW_EDGE_CLAMP);
  for (Factor factor = 0; factor < N_FACTORS; factor++)
    if (get_factor (plan, factor))
      tw_resample_fetch (get_factor (plan, factor), shape.width, shape.height, rect);
  if (plan->step->klass->fetch)
    plan->step->klass->fetch (plan, rect);
}

/* On a map that wraps, the texels beside a stamp's bounds belong to another copy of it. */
static void
cover_stamp (TwPatch *patch)
{
  TwRect rect = patch->rect, inside = tw_rect_intersect (patch->stamp->bounds, rect);
  float *first_row = patch->strength = tw_patch_new_plane (patch);

  for (int x = 0; x < rect.width; x++)
    first_row[x] = rect.x + x >= inside.x && rect.x + x < inside.x + inside.width ? 1 : 0;
  for (int y = 1; y < rect.height; y++)
    memcpy (first_row + (gsize) y * rect.width, first_row, rect.width * sizeof (float));
}

static void
apply_factor (TwPatch *patch, Factor factor)
{
  const TwPlaneKernels *kernels = tw_plane_kernels ();
  float                *plane = tw_patch_new_plane (patch);

  tw_resample_plane (get_factor (patch->plan, factor), 0, patch->map->shape.width,
                     patch->map->shape.height, patch->rect, 1, plane);
  if (factor == FACTOR_PROTECT)
    kernels->scale (plane, plane, -1, 1, patch->count);
  if (patch->strength)
    kernels->multiply (plane, patch->strength, plane, patch->count);
  patch->strength = plane;
}

static void
apply_rules (TwPatch *patch)
{
  const TwPlan *plan = patch->plan;
  TwLand        land = {
           .map = patch->map,
           .used = plan->used,
           .edge = plan->scene->edge,
           .space = plan->space,
           .heightmap = plan->scene->heightmap,
           .vertices = plan->scene->world.vertices,
  };

  if (!patch->strength)
    patch->strength = tw_patch_new_flat (patch, 1);
  tw_rules_apply ((const TwRule *) plan->rules->data, (int) plan->rules->len, &land, patch->rect,
                  patch->strength);
}

/* Returns whether the step acts anywhere in @patch. */
static gboolean
find_strength (const TwWork *work, TwPatch *patch)
{
  const TwPlaneKernels *kernels = tw_plane_kernels ();
  float                 opacity = (float) work->plan->step->opacity;

  if (work->coverage)
    {
      patch->strength = tw_patch_new_plane (patch);
      tw_coverage_draw (work->coverage, patch->rect, patch->strength);
    }
  else if (work->stamp)
    cover_stamp (patch);

  if (opacity < 1 && patch->strength)
    kernels->scale (patch->strength, patch->strength, opacity, 0, patch->count);
  else if (opacity < 1)
    patch->strength = tw_patch_new_flat (patch, opacity);

  for (Factor factor = 0; factor < N_FACTORS; factor++)
    if (get_factor (work->plan, factor))
      apply_factor (patch, factor);
  if (work->plan->rules)
    apply_rules (patch);
  return !patch->strength || kernels->any (patch->strength, patch->count);
}

gboolean
tw_work_is_even (const TwWork *work)
{
  for (Factor factor = 0; factor < N_FACTORS; factor++)
    if (get_factor (work->plan, factor))
      return FALSE;
  return !work->coverage && !work->stamp && !work->plan->rules
         && (float) work->plan->step->opacity > 0;
}

void
tw_work_do (const TwWork *work, TwRect rect)
{
  g_auto (TwScratchMark) mark = tw_scratch_mark ();
  const TwPlan          *plan = work->plan;
  TwMove                 move = { rect };
  TwPatch                patch = {
                   .plan = plan,
                   .map = work->from,
                   .rect = rect,
                   .count = rect.width * rect.height,
                   .stamp = work->stamp,
                   .changes = plan->changes,
  };

  if (plan->do_tile && tw_work_is_even (work))
    {
      plan->do_tile (plan, work->to, tw_map_find_tile (work->to, rect.x, rect.y), rect);
      return;
    }
  patch.present = plan->used
                  & tw_map_find_present (work->from, tw_rect_grow (rect, plan->margin),
                                         plan->margin ? plan->scene->edge : TW_EDGE_CLAMP);
  if (!find_strength (work, &patch))
    return;
  plan->step->klass->target (plan, &patch);

  move.channels = patch.changes;
  move.together = plan->as_weights ? patch.changes : 0;
  move.strength = patch.strength;
  TW_FOR_EACH_CHANNEL (channel, patch.changes)
    {
      move.target[channel] = patch.target[channel];
      move.old[channel] = patch.strength ? tw_patch_get_old (&patch, channel) : NULL;
    }
  tw_settle (work->to, &move);
}
