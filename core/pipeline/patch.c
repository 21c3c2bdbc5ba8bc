#include "pipeline/patch.h"

#include "base/scratch.h"
#include "kernels/planes.h"
#include "kernels/weights.h"
#include "map/gather.h"

float *
tw_patch_new_plane (const TwPatch *patch)
{
  return tw_scratch_new (float, patch->count);
}

float *
tw_patch_new_flat (const TwPatch *patch, float value)
{
  float *plane = tw_patch_new_plane (patch);

  tw_plane_kernels ()->fill (plane, value, patch->count);
  return plane;
}

/* A new plane. It comes straight from the map, which is less to read than floats. */
static float *
read_old (const TwPatch *patch, int channel)
{
  float *plane = tw_patch_new_plane (patch);

  tw_map_gather_floats (patch->map, channel, patch->rect, TW_EDGE_CLAMP, plane, patch->rect.width);
  return plane;
}

const float *
tw_patch_get_old (TwPatch *patch, int channel)
{
  if (!patch->old[channel] && (patch->present & TW_CHANNEL (channel)))
    patch->old[channel] = read_old (patch, channel);
  return patch->old[channel];
}

float *
tw_patch_sum_old (TwPatch *patch, TwChannelSet channels)
{
  const float *planes[TW_MAX_MATERIALS];
  float       *sum = tw_patch_new_plane (patch);
  int          n = 0;

  TW_FOR_EACH_CHANNEL (channel, channels & patch->present)
    planes[n++] = tw_patch_get_old (patch, channel);
  tw_plane_kernels ()->sum (sum, planes, n, patch->count);
  return sum;
}

float *
tw_patch_sum_old_or_null (TwPatch *patch, TwChannelSet channels)
{
  return channels & patch->present ? tw_patch_sum_old (patch, channels) : NULL;
}

float *
tw_patch_edit_target (TwPatch *patch, int channel)
{
  if (!patch->target[channel])
    patch->target[channel] = tw_patch_new_flat (patch, 0);
  return patch->target[channel];
}

void
tw_patch_add_to_target (TwPatch *patch, int channel, const float *plane)
{
  float *target = tw_patch_edit_target (patch, channel);

  tw_plane_kernels ()->sum (target, (const float *[]){ target, plane }, 2, patch->count);
}

void
tw_patch_start_from_old (TwPatch *patch)
{
  TW_FOR_EACH_CHANNEL (channel, patch->changes & patch->present)
    patch->target[channel] = read_old (patch, channel);
}

int
tw_patch_list_targets (const TwPatch *patch, float *planes[TW_MAX_MATERIALS])
{
  int n = 0;

  TW_FOR_EACH_CHANNEL (channel, patch->changes)
    if (patch->target[channel])
      planes[n++] = patch->target[channel];
  return n;
}

float *
tw_patch_scale_from (TwPatch *patch, TwDepth depth, const guint8 *const *samples, float *total)
{
  const float *locked = tw_patch_sum_old_or_null (patch, patch->plan->used & ~patch->changes);
  float       *planes[TW_MAX_MATERIALS];
  int          n = tw_patch_list_targets (patch, planes);
  bool         is_left;

  if (locked)
    tw_plane_kernels ()->excess (total, total, locked, patch->count);
  if (!tw_weight_kernels ()->rescale_from (depth, samples, planes, n, total, patch->count))
    return NULL;

  n = 0;
  TW_FOR_EACH_CHANNEL (channel, patch->changes & patch->present)
    planes[n++] = read_old (patch, channel);
  is_left = tw_weight_kernels ()->rescale (planes, n, total, patch->count);
  n = 0;
  TW_FOR_EACH_CHANNEL (channel, patch->changes & patch->present)
    tw_patch_add_to_target (patch, channel, planes[n++]);
  return is_left ? total : NULL;
}

float *
tw_patch_scale_to_total (TwPatch *patch, float *total)
{
  return tw_patch_scale_from (patch, TW_DEPTH_FLOAT, NULL, total);
}

void
tw_patch_keep_total (TwPatch *patch)
{
  tw_patch_scale_to_total (patch, tw_patch_sum_old (patch, patch->plan->used));
}

float *
tw_patch_take_strength (TwPatch *patch)
{
  float *strength = patch->strength;

  if (strength)
    {
      patch->strength = tw_patch_new_plane (patch);
      tw_plane_kernels ()->mark (patch->strength, strength, patch->count);
    }
  return strength;
}

void
tw_patch_rebalance (TwPatch *patch, TwBalanceFunc balance)
{
  float *weights[TW_MAX_MATERIALS];
  int    n;

  tw_patch_start_from_old (patch);
  n = tw_patch_list_targets (patch, weights);
  balance (patch->plan->step, weights, n, patch->count);
  tw_patch_keep_total (patch);
}
