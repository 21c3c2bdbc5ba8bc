#include "kernels/filters/composite.h"
#include "kernels/paint.h"
#include "kernels/planes.h"
#include "map/resample.h"
#include "pipeline/patch.h"
#include "steps/filters/pattern.h"

/* They follow those of TwMode. */
typedef enum
{
  MODE_ALPHA = TW_N_MODES,
  MODE_ADD_ALPHA,
  MODE_PREMULTIPLIED,
} Mode;

typedef struct
{
  TwStep    step;
  TwImage  *image;
  Mode      mode;
  double    alpha_threshold;
  int       coverage; /* 0, or one more than the logarithm of the samples */
  TwKeepSum keep_sum;
} Blend;

static const TwChoice modes[] = {
  TW_MODE_CHOICES,
  { "alpha", N_ ("Alpha") },
  { "add-alpha", N_ ("Add alpha") },
  { "premultiplied", N_ ("Premultiplied alpha") },
  { NULL },
};

static const TwChoice coverages[] = {
  { "0", N_ ("Off") },
  { "1", N_ ("1 sample") },
  { "2", N_ ("2 samples") },
  { "4", N_ ("4 samples") },
  { "8", N_ ("8 samples") },
  { "16", N_ ("16 samples") },
  { NULL },
};

static const TwParam params[] = {
  TW_PARAM (IMAGE, "image", Blend, image, N_ ("Image"),
            N_ ("What is blended in. It is stretched over the map."), .required = TRUE),
  TW_PARAM (CHOICE, "mode", Blend, mode, N_ ("Mode"),
            N_ ("How the old and the new value combine. In the last three modes the image’s alpha "
                "is its coverage, and in the others one more value."),
            .choices = modes),
  TW_PARAM (NUMBER, "alpha-threshold", Blend, alpha_threshold, N_ ("Alpha threshold"),
            N_ ("Texels where the image’s alpha is below this are left alone. 0 or less is off."),
            TW_RANGE (-1, 1, -1), .unit = TW_UNIT_FRACTION),
  TW_PARAM (CHOICE, "coverage-samples", Blend, coverage, N_ ("Alpha to coverage"),
            N_ ("Dithers the image’s alpha to a whole number of this many samples."),
            .choices = coverages),
  TW_PARAM (CHOICE, "keep-sum", Blend, keep_sum, N_ ("Treat as"),
            N_ ("Weights keep their total. A picture’s channels are independent."),
            .choices = tw_keep_sum_choices, .initial = TW_KEEP_SUM_NO),
  { NULL },
};

static gboolean
composites (const Blend *blend)
{
  return blend->mode >= MODE_ALPHA;
}

static gboolean
has_channel (const TwMap *image, int channel)
{
  return (image->shape.channels & TW_CHANNEL (tw_image_find_channel (image, channel))) != 0;
}

/* The channels that the image has a say in. */
static TwChannelSet
find_blended (const TwPlan *plan)
{
  const Blend *blend = (const Blend *) plan->step;
  TwChannelSet blended = 0;

  TW_FOR_EACH_CHANNEL (channel, plan->changes)
    if (has_channel (blend->image->map, channel) || (channel == TW_ALPHA && composites (blend)))
      blended |= TW_CHANNEL (channel);
  return blended;
}

static gboolean
drops_or_dithers (const Blend *blend)
{
  return blend->alpha_threshold > 0 || blend->coverage;
}

/* Whether alpha scales the image's @channel. */
static gboolean
covers (const Blend *blend, int channel)
{
  return channel == TW_ALPHA || blend->mode != MODE_PREMULTIPLIED;
}

static TwBlendJob
start_job (const TwPlan *plan, int width, int height)
{
  const Blend *blend = (const Blend *) plan->step;

  return (TwBlendJob){
    .depth = plan->scene->map->shape.depth,
    .width = width,
    .height = height,
    .stride = TW_TILE,
    .strength = plan->step->opacity,
    .mode = (TwMode) blend->mode,
    .hides = blend->mode != MODE_ADD_ALPHA,
  };
}

static void
blend_samples (const TwPlan *plan, const guint8 *old, const guint8 *image, guint8 *to, int count)
{
  TwBlendJob job = start_job (plan, count, 1);

  job.back = old;
  job.front = image;
  job.to = to;
  tw_composite_kernels ()->blend (&job);
}

/* An image with the map's size and depth is blended as stored, at the speed of memory. */
static void
blend_tile (const TwPlan *plan, TwMap *to, int index, TwRect rect)
{
  const Blend  *blend = (const Blend *) plan->step;
  const TwMap  *image = blend->image->map;
  const TwTile *front = tw_map_get_tile (image, index);
  TwTile       *tile = tw_map_get_tile (to, index);
  gsize         offset = tw_tile_offset (tile->depth, rect.x, rect.y);
  TwBlendJob    job = start_job (plan, rect.width, rect.height);

  job.alpha = composites (blend) ? tw_tile_peek (front, TW_ALPHA) + offset : NULL;
  TW_FOR_EACH_CHANNEL (channel, plan->changes)
    {
      job.covers = covers (blend, channel);
      job.front = job.alpha && channel == TW_ALPHA
                      ? NULL
                      : tw_tile_peek (front, tw_image_find_channel (image, channel)) + offset;
      job.back = job.to = tw_tile_edit (tile, channel) + offset;
      tw_composite_kernels ()->blend (&job);
    }
}

static gboolean
make_plan (TwPlan *plan, GError **error)
{
  const Blend *blend = (const Blend *) plan->step;
  TwShape      image = blend->image->map->shape, map = plan->scene->map->shape;

  plan->as_weights = tw_plan_keeps_sum (plan, blend->keep_sum);
  if (plan->as_weights)
    return TRUE;
  plan->changes = find_blended (plan);
  if (image.width == map.width && image.height == map.height && image.depth == map.depth
      && !drops_or_dithers (blend)
      && (!composites (blend) || has_channel (blend->image->map, TW_ALPHA))
      && blend->image->map != plan->scene->map)
    plan->do_tile = blend_tile;
  if (plan->do_tile && !composites (blend) && image.channels == map.channels
      && plan->changes == map.channels)
    plan->do_samples = blend_samples;
  return TRUE;
}

static void
fetch (const TwPlan *plan, TwRect rect)
{
  TwShape shape = plan->scene->map->shape;

  tw_resample_fetch (((const Blend *) plan->step)->image->map, shape.width, shape.height, rect);
}

/* Only an alpha can be missing here, and is then full. */
static float *
read_image (const TwPatch *patch, int channel, float full)
{
  const TwMap *image = ((const Blend *) patch->plan->step)->image->map;
  float       *plane;

  if (!has_channel (image, channel))
    return tw_patch_new_flat (patch, full);
  plane = tw_patch_new_plane (patch);
  tw_resample_plane (image, tw_image_find_channel (image, channel), patch->map->shape.width,
                     patch->map->shape.height, patch->rect, full, plane);
  return plane;
}

static void
drop_and_dither (const Blend *blend, TwPatch *patch, float *alpha)
{
  const TwScene *scene = patch->plan->scene;

  if (!patch->strength)
    patch->strength = tw_patch_new_flat (patch, 1);
  tw_composite_kernels ()->cover (&(TwCoverJob){
      .width = patch->rect.width,
      .height = patch->rect.height,
      .left = patch->rect.x + scene->offset_x,
      .top = patch->rect.y + scene->offset_y,
      .threshold = blend->alpha_threshold,
      .samples = (1 << blend->coverage) / 2,
      .fades = blend->coverage && !composites (blend),
      .alpha = alpha,
      .strength = patch->strength,
  });
}

static float *
blend_channel (const Blend *blend, TwPatch *patch, int channel, const float *alpha)
{
  float    full = patch->plan->full;
  gboolean is_coverage = composites (blend) && channel == TW_ALPHA;
  float *plane = is_coverage ? tw_patch_new_flat (patch, full) : read_image (patch, channel, full);

  if (composites (blend))
    tw_composite_kernels ()->over (plane, tw_patch_get_old (patch, channel), alpha,
                                   covers (blend, channel), blend->mode != MODE_ADD_ALPHA,
                                   patch->count);
  else if ((TwMode) blend->mode != TW_MODE_NORMAL)
    tw_paint_kernels ()->combine ((TwMode) blend->mode, full, tw_patch_get_old (patch, channel),
                                  plane, plane, patch->count);
  return plane;
}

static void
target (const TwPlan *plan, TwPatch *patch)
{
  const Blend *blend = (const Blend *) plan->step;
  float       *alpha =
      drops_or_dithers (blend) || composites (blend) ? read_image (patch, TW_ALPHA, 1) : NULL;

  if (drops_or_dithers (blend))
    drop_and_dither (blend, patch, alpha);
  if (plan->as_weights)
    tw_patch_start_from_old (patch);
  TW_FOR_EACH_CHANNEL (channel, find_blended (plan))
    {
      patch->target[channel] = blend_channel (blend, patch, channel, alpha);
      if (plan->as_weights)
        tw_composite_kernels ()->drop_negatives (patch->target[channel], patch->count);
    }
  if (plan->as_weights)
    tw_patch_keep_total (patch);
}

const TwStepClass tw_blend_class = {
  .name = "blend",
  .label = N_ ("Blend"),
  .help = N_ ("Combines an image with the map, number by number."),
  .size = sizeof (Blend),
  .plan_size = sizeof (TwPlan),
  .params = params,
  .plan = make_plan,
  .fetch = fetch,
  .target = target,
};
