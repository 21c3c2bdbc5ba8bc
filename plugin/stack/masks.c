#include "stack/masks.h"

#include "base/parallel.h"
#include "kernels/flags.h"
#include "map/gather.h"
#include "map/step-masks.h"

#include <string.h>

/* One byte for each texel of a tile. */
typedef guint8 Flags[TW_TILE_AREA];

/* The maps that a job on one tile works with. */
typedef struct
{
  TwMap *result, *source, *a, *b;
} Job;

static void
flag_differences (const TwMap *a, const TwMap *b, int index, Flags flags)
{
  const TwTile *tile_a = tw_map_get_tile (a, index), *tile_b = tw_map_get_tile (b, index);

  memset (flags, 0, sizeof (Flags));
  TW_FOR_EACH_CHANNEL (channel, tile_a->present | tile_b->present)
    tw_flag_kernels ()->mark_unequal (tile_a->depth, tw_tile_peek (tile_a, channel),
                                      tw_tile_peek (tile_b, channel), flags, TW_TILE_AREA);
}

/* Copies @channels of tile @index where @flags is @flag. */
static void
copy_where (TwMap *to, const TwMap *from, int index, TwChannelSet channels, const Flags flags,
            guint8 flag)
{
  TwTile       *tile = tw_map_get_tile (to, index);
  const TwTile *source = tw_map_get_tile (from, index);

  if (!memchr (flags, flag, sizeof (Flags)))
    return;
  channels &= tile->present | source->present;
  TW_FOR_EACH_CHANNEL (channel, channels)
    tw_flag_kernels ()->copy_where (tile->depth, tw_tile_edit (tile, channel),
                                    tw_tile_peek (source, channel), flags, flag, TW_TILE_AREA);
  tw_tile_compact (tile, channels);
}

static void
copy_by_difference (const Job *job, int index, gboolean where_unequal)
{
  Flags differs;

  flag_differences (job->a, job->b, index, differs);
  copy_where (job->result, job->source, index, job->result->shape.channels, differs, where_unequal);
}

static void
copy_where_unequal (int index, gpointer job)
{
  copy_by_difference (job, index, TRUE);
}

static void
copy_where_equal (int index, gpointer job)
{
  copy_by_difference (job, index, FALSE);
}

static void
copy_where_covered (int index, gpointer data)
{
  const Job    *job = data;
  const TwTile *tile = tw_map_get_tile (job->result, index);
  Flags         covered = { 0 };

  for (int channel = tw_channels_end (job->result->shape.channels) - 1; channel > 0; channel--)
    {
      if (tile->present & TW_CHANNEL (channel))
        tw_flag_kernels ()->mark_full (tile->depth, tw_tile_peek (tile, channel), covered,
                                       TW_TILE_AREA);
      copy_where (job->result, job->source, index, TW_CHANNEL (channel - 1), covered, TRUE);
    }
}

static void
for_each_tile (TwJobFunc func, Job job)
{
  tw_parallel_for (tw_map_count_tiles (job.result), func, &job);
}

static TwMap *
show (const TwMap *masks)
{
  TwMap *weights = tw_map_new (masks->shape);

  tw_step_masks_to_weights (masks, masks->shape.channels, tw_map_get_bounds (masks), weights);
  return weights;
}

/* Returns how many texels had to be scaled. */
static gint64
find_masks (const TwMap *weights, TwMap *masks)
{
  return tw_step_masks_from_weights (weights, weights->shape.channels, tw_map_get_bounds (weights),
                                     masks);
}

TwMasks
tw_masks_new (TwShape shape)
{
  return (TwMasks){ tw_map_new (shape), tw_map_new (shape) };
}

TwMasks
tw_masks_from_weights (TwMap *weights)
{
  TwMasks masks = tw_masks_new (weights->shape);

  if (find_masks (weights, masks.masks) > 0 || weights->shape.depth == TW_DEPTH_FLOAT)
    {
      g_autoptr (TwMap) shown = show (masks.masks);

      for_each_tile (copy_where_unequal, (Job){ masks.kept, weights, shown, weights });
    }
  return masks;
}

TwMap *
tw_masks_to_weights (TwMasks masks, gint64 *n_scaled)
{
  TwMap            *weights = show (masks.masks);
  g_autoptr (TwMap) kept_masks = NULL;
  g_autoptr (TwMap) kept_shown = NULL;
  g_autoptr (TwMap) lost = NULL;

  if (!tw_map_find_present (masks.kept, tw_map_get_bounds (weights), TW_EDGE_CLAMP))
    return weights;
  kept_masks = tw_map_new (weights->shape);
  find_masks (masks.kept, kept_masks);
  kept_shown = show (kept_masks);

  lost = tw_map_new (weights->shape);
  for_each_tile (copy_where_unequal, (Job){ lost, masks.kept, weights, kept_shown });
  for_each_tile (copy_where_equal, (Job){ weights, masks.kept, weights, kept_shown });
  *n_scaled += find_masks (lost, kept_masks);
  return weights;
}

void
tw_masks_keep_unseen (TwMap *masks, TwMap *before)
{
  g_autoptr (TwMap) shown = show (masks);
  g_autoptr (TwMap) shown_before = show (before);

  for_each_tile (copy_where_equal, (Job){ masks, before, shown, shown_before });
  for_each_tile (copy_where_covered, (Job){ masks, before });
}

void
tw_masks_clear (TwMasks *masks)
{
  g_clear_pointer (&masks->masks, tw_map_unref);
  g_clear_pointer (&masks->kept, tw_map_unref);
}
