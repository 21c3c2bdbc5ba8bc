#include "kernels/paint.h"
#include "steps/smooth-filters.h"

typedef struct
{
  TwStep         step;
  TwSmoothMethod method;
  int            radius;
  TwMode         mode;
  TwKeepSum      keep_sum;
} Smooth;

typedef struct
{
  TwPlan         plan;
  TwSmoothFilter filter;
  gboolean       rescales;
} Plan;

static const TwChoice methods[] = {
  { "gaussian", N_ ("Gaussian") },
  { "mean", N_ ("Mean") },
  { "median", N_ ("Median") },
  { NULL },
};

static const TwParam params[] = {
  TW_PARAM (CHOICE, "method", Smooth, method, N_ ("Method"),
            N_ ("The Gaussian is the softest. The median removes specks and keeps borders sharp."),
            .choices = methods),
  TW_PARAM (INT, "radius", Smooth, radius, N_ ("Radius"),
            N_ ("How many texels are read on each side."), TW_RANGE (1, TW_MAX_RADIUS, 1),
            .usual_max = 32, .unit = TW_UNIT_TEXELS),
  TW_PARAM (CHOICE, "mode", Smooth, mode, N_ ("Mode"),
            N_ ("How the smoothed value combines with the old one."), .choices = tw_mode_choices),
  TW_PARAM (CHOICE, "keep-sum", Smooth, keep_sum, N_ ("Treat as"),
            N_ ("Weights keep their total; the channels of a picture are independent. Two or more "
                "channels are weights by default."),
            .choices = tw_keep_sum_choices),
  { NULL },
};

static gboolean
make_plan (TwPlan *plan, GError **error)
{
  Plan         *self = (Plan *) plan;
  const Smooth *smooth = (const Smooth *) plan->step;

  plan->margin = tw_smooth_filter_init (&self->filter, smooth->method, smooth->radius);
  plan->as_weights = tw_plan_keeps_sum (plan, smooth->keep_sum);

  /* A linear filter of all the weights has the right total as it is. */
  self->rescales = plan->as_weights && smooth->mode == TW_MODE_NORMAL
                   && (smooth->method == TW_SMOOTH_MEDIAN || plan->locked);
  return TRUE;
}

static void
clear_plan (TwPlan *plan)
{
  tw_smooth_filter_clear (&((Plan *) plan)->filter);
}

static void
target (const TwPlan *plan, TwPatch *patch)
{
  const Plan *self = (const Plan *) plan;
  TwMode      mode = ((const Smooth *) plan->step)->mode;

  tw_smooth_filter_apply (&self->filter, patch, self->rescales);
  if (mode != TW_MODE_NORMAL)
    TW_FOR_EACH_CHANNEL (channel, patch->changes & patch->present)
      tw_paint_kernels ()->combine (mode, plan->full, tw_patch_get_old (patch, channel),
                                    patch->target[channel], patch->target[channel], patch->count);
}

const TwStepClass tw_smooth_class = {
  .name = "smooth",
  .label = N_ ("Smooth"),
  .help = N_ ("Softens borders, or removes specks, by the texels in a square around each."),
  .size = sizeof (Smooth),
  .plan_size = sizeof (Plan),
  .params = params,
  .plan = make_plan,
  .clear_plan = clear_plan,
  .target = target,
};
