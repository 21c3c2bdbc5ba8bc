/* A rectangle of a step's work on one thread.
 *
 * Planes hold @count floats in levels, row after row. They are scratch memory, good until target()
 * returns its patch; so target() must not release scratch that it took before one of these calls.
 */

#pragma once

#include "brush/stamp.h"
#include "pipeline/plan.h"

struct _TwPatch
{
  const TwPlan  *plan;
  const TwMap   *map;     /* as it was before the step; fetched for the plan's margin */
  TwRect         rect;    /* aligned to TW_SPAN, so it may reach past the right edge */
  int            count;   /* of its texels */
  TwChannelSet   present; /* the channels in use that may be above 0 within the margin */
  const TwStamp *stamp;   /* of a step that stamps */

  float *strength; /* NULL where it is 1 all over */

  /* The result. @changes starts as the plan's, and a channel that stays as it is may be taken out.
   * Each of the others moves toward its target, where NULL is all zero. */
  TwChannelSet changes;
  float       *target[TW_MAX_MATERIALS];

  /*< private >*/
  float *old[TW_MAX_MATERIALS];
};

/** A plane that is not cleared. */
float *tw_patch_new_plane (const TwPatch *patch);

/** A plane of @value. */
float *tw_patch_new_flat (const TwPatch *patch, float value);

/** @channel as it was; NULL if that is all zero. */
const float *tw_patch_get_old (TwPatch *patch, int channel);

/** A new plane with the sum of @channels as they were. */
float *tw_patch_sum_old (TwPatch *patch, TwChannelSet channels);

/** The same, but NULL where it would be all zero. */
float *tw_patch_sum_old_or_null (TwPatch *patch, TwChannelSet channels);

/** The target of @channel, which becomes a plane of zeros if it had none. */
float *tw_patch_edit_target (TwPatch *patch, int channel);

/** Adds @plane to the target of @channel. */
void tw_patch_add_to_target (TwPatch *patch, int channel, const float *plane);

/** Makes each target a copy of its channel as it was. */
void tw_patch_start_from_old (TwPatch *patch);

/** Fills @planes with the targets that are not NULL, in order. Returns how many. */
int tw_patch_list_targets (const TwPatch *patch, float *planes[TW_MAX_MATERIALS]);

/** Scales the targets so that they and the locked weights add up to @total, or to the locked
 * weights if that is more. Where they are all 0, the texel's own weights are scaled instead.
 * Returns NULL, or @total holding what found no weight at all to go to. */
float *tw_patch_scale_to_total (TwPatch *patch, float *total);

/** The same, for targets that are still @samples at @depth, listed in their order; or NULL. */
float *tw_patch_scale_from (TwPatch *patch, TwDepth depth, const guint8 *const *samples,
                            float *total);

/** Scales them to the total that each texel had. */
void tw_patch_keep_total (TwPatch *patch);

/** For a step that works the strength into its target, instead of being faded by it: returns the
 * strength (NULL for 1 all over), and leaves 1 wherever that is above 0. */
float *tw_patch_take_strength (TwPatch *patch);

typedef void (*TwBalanceFunc) (const TwStep *step, float *const *weights, int n, int count);

/** Sets the targets to the old weights as @balance changes them in place, at the old total. */
void tw_patch_rebalance (TwPatch *patch, TwBalanceFunc balance);
