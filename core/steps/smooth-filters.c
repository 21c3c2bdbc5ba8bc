#include "steps/smooth-filters.h"

#include "base/scratch.h"
#include "kernels/blur.h"
#include "kernels/median/median.h"
#include "kernels/planes.h"
#include "kernels/texels.h"
#include "map/gather.h"

#include <math.h>
#include <string.h>

/* The rows of a median's result are a multiple of this many samples apart. */
#define MEDIAN_STRIDE 64

static float *
make_gaussian (int radius)
{
  double sigma = MAX (radius / 3.0, 1), bell[TW_MAX_RADIUS + 1], sum = -1;
  float *weights = g_new (float, radius + 1);

  for (int i = 0; i <= radius; i++)
    {
      bell[i] = exp (-i * i / (2 * sigma * sigma));
      sum += 2 * bell[i];
    }
  for (int i = 0; i <= radius; i++)
    weights[i] = (float) (bell[i] / sum);
  return weights;
}

int
tw_smooth_filter_init (TwSmoothFilter *filter, TwSmoothMethod method, int radius)
{
  *filter = (TwSmoothFilter){ method, radius,
                              method == TW_SMOOTH_GAUSSIAN ? make_gaussian (radius) : NULL };
  return tw_span_round_up (radius);
}

void
tw_smooth_filter_clear (TwSmoothFilter *filter)
{
  g_free (filter->weights);
}

/* @channel of @rect at @depth, which is the map's or float. Gathering floats as floats takes out
 * NaN and negative numbers. */
static void
gather (const TwPatch *patch, int channel, TwRect rect, TwDepth depth, guint8 *to, int stride)
{
  TwEdge edge = patch->plan->scene->edge;

  if (depth == TW_DEPTH_FLOAT)
    tw_map_gather_floats (patch->map, channel, rect, edge, (float *) to, stride);
  else
    tw_map_gather (patch->map, channel, rect, edge, to, stride);
  tw_map_read_ahead (patch->map, channel, rect);
}

static void
blur_channel (const TwSmoothFilter *filter, const TwPatch *patch, int channel, float *to)
{
  g_auto (TwScratchMark) mark = tw_scratch_mark ();
  int                    radius = filter->radius, pad = tw_span_round_up (radius);
  TwRect                 rect = patch->rect;
  TwRect around = { rect.x - pad, rect.y - radius, rect.width + 2 * pad, rect.height + 2 * radius };
  /* An odd number of cache lines, or a column's rows would crowd into a few sets of the cache. */
  int       stride = around.width | TW_SPAN;
  gboolean  is_wide = filter->method == TW_SMOOTH_GAUSSIAN && radius > TW_MAX_STORED_GAUSSIAN;
  TwDepth   depth = is_wide ? TW_DEPTH_FLOAT : patch->map->shape.depth;
  guint8   *from = tw_scratch_alloc ((gsize) stride * around.height * tw_depth_bytes (depth));
  TwBlurJob job = {
    .radius = radius,
    .width = rect.width,
    .height = rect.height,
    .from = from,
    .depth = depth,
    .stride = stride,
    .to = to,
    .memory = tw_scratch_new (float, (stride * (around.height + TW_BLUR_SPARE_ROWS))),
  };

  gather (patch, channel, around, depth, from, stride);
  if (filter->method == TW_SMOOTH_GAUSSIAN)
    tw_blur_kernels ()->gaussian (&job, filter->weights);
  else
    tw_blur_kernels ()->mean (&job, patch->plan->full);
}

/* These filters are linear, so that of the totals is the total of the filtered channels. */
static void
apply_blur (const TwSmoothFilter *filter, TwPatch *patch, float *total)
{
  const float *planes[TW_MAX_MATERIALS];
  int          n = 0;

  TW_FOR_EACH_CHANNEL (channel, patch->present & (total ? patch->plan->used : patch->changes))
    {
      float *plane = patch->target[channel] ? patch->target[channel] : tw_patch_new_plane (patch);

      blur_channel (filter, patch, channel, plane);
      planes[n++] = plane;
    }
  if (total)
    {
      tw_plane_kernels ()->sum (total, planes, n, patch->count);
      tw_patch_scale_to_total (patch, total);
    }
}

/* Room for a plane at @depth on its way to @floats. */
static guint8 *
take_room (const TwPatch *patch, TwDepth depth, float *floats)
{
  return depth == TW_DEPTH_FLOAT ? (guint8 *) floats
                                 : tw_scratch_alloc ((gsize) patch->count * tw_depth_bytes (depth));
}

/* Brings what was put in that room to @floats. */
static void
widen_room (const TwPatch *patch, TwDepth depth, const guint8 *room, float *floats)
{
  if (depth != TW_DEPTH_FLOAT)
    tw_texel_kernels ()->widen (depth, room, 0, floats, 0, patch->count, 1);
}

/* The median of @samples, which are @rect and its surroundings at @depth. */
static void
find_median (int radius, TwRect rect, TwDepth depth, const guint8 *samples, guint8 *to)
{
  const TwMedianKernels *kernels = tw_median_kernels ();
  g_auto (TwScratchMark) mark = tw_scratch_mark ();
  gsize                  size = tw_depth_bytes (depth);
  TwRect                 around = tw_rect_grow (rect, radius);
  TwMedianJob            job = { depth, radius, rect.width, rect.height, samples, around.width };

  /* Most maps have the same total everywhere, and wide areas of one material. */
  if (memcmp (samples, samples + size, (around.width * around.height - 1) * size) == 0)
    {
      job.to = (guint8 *) samples;
      job.to_stride = 0;
    }
  else
    {
      job.to_stride = (rect.width + MEDIAN_STRIDE - 1) & -MEDIAN_STRIDE;
      job.to =
          job.to_stride == rect.width ? to : tw_scratch_alloc (job.to_stride * rect.height * size);
      kernels->median (&job, tw_scratch_alloc (kernels->measure (&job)));
    }
  if (job.to != to)
    tw_texel_kernels ()->copy (job.to, job.to_stride * size, to, rect.width * size,
                               rect.width * size, rect.height);
}

static void
apply_median (const TwSmoothFilter *filter, TwPatch *patch, float *total)
{
  TwDepth       depth = patch->map->shape.depth;
  TwDepth       total_depth = depth == TW_DEPTH_8 ? TW_DEPTH_16 : TW_DEPTH_FLOAT;
  TwRect        around = tw_rect_grow (patch->rect, filter->radius);
  gsize         count = (gsize) around.width * around.height;
  guint8       *samples = tw_scratch_alloc (count * tw_depth_bytes (depth));
  guint8       *totals = total ? tw_scratch_alloc (count * tw_depth_bytes (total_depth)) : NULL;
  const guint8 *medians[TW_MAX_MATERIALS];
  guint8       *room;
  int           n = 0;

  if (total)
    memset (totals, 0, count * tw_depth_bytes (total_depth));
  TW_FOR_EACH_CHANNEL (channel, patch->present & (total ? patch->plan->used : patch->changes))
    {
      gather (patch, channel, around, depth, samples, around.width);
      if (total)
        tw_blur_kernels ()->add_up (depth, samples, totals, (int) count);
      if (!patch->target[channel])
        continue;
      medians[n++] = room = take_room (patch, depth, patch->target[channel]);
      find_median (filter->radius, patch->rect, depth, samples, room);
      if (!total)
        widen_room (patch, depth, room, patch->target[channel]);
    }
  if (total)
    {
      room = take_room (patch, total_depth, total);
      find_median (filter->radius, patch->rect, total_depth, totals, room);
      widen_room (patch, total_depth, room, total);
      tw_patch_scale_from (patch, depth, medians, total);
    }
}

void
tw_smooth_filter_apply (const TwSmoothFilter *filter, TwPatch *patch, gboolean rescales)
{
  float *total = rescales ? tw_patch_new_plane (patch) : NULL;

  TW_FOR_EACH_CHANNEL (channel, patch->changes & patch->present)
    patch->target[channel] = tw_patch_new_plane (patch);
  (filter->method == TW_SMOOTH_MEDIAN ? apply_median : apply_blur) (filter, patch, total);
}
