/* A step as it applies to one scene: its materials found, and its constants worked out. */

#pragma once

#include "base/error.h"
#include "base/intl.h"
#include "pipeline/scene.h"
#include "pipeline/step.h"

/* Does @rect, which lies in tile @index of @to. */
typedef void (*TwTileFunc) (const TwPlan *plan, TwMap *to, int index, TwRect rect);

/* For a plan that treats all channels alike, each with the same channel of its first image: does
 * @count stored samples, in any order. @count is a multiple of TW_SPAN. */
typedef void (*TwSamplesFunc) (const TwPlan *plan, const guint8 *old, const guint8 *image,
                               guint8 *to, int count);

/* A class may embed it as the first member of a larger struct, which starts as zeros. */
struct _TwPlan
{
  /* Set before the class's plan(). */
  const TwStep  *step;
  const TwScene *scene;
  TwSpace        space;
  float          full;         /* the level that means 1 */
  TwChannelSet   used, locked; /* the channels in use, and the locked ones among them */
  GArray        *rules;        /* the step's, with their materials found; or NULL */

  /* For plan() to change. */
  TwChannelSet changes;    /* starts as the unlocked channels in use */
  gboolean     as_weights; /* they round together; starts FALSE */
  int          margin;     /* how many texels around a patch its target reads of the map */
  TwPair       reach;      /* of a stamp each way, as a share of its size */

  /* Faster ways to the same bytes where tw_work_is_even(), for a plan with no margin; or NULL. */
  TwTileFunc    do_tile;
  TwSamplesFunc do_samples;

  const char *faulty_key; /* after a failure */
};

/* The choices of "keep-sum". */
typedef enum
{
  TW_KEEP_SUM_AUTO,
  TW_KEEP_SUM_YES,
  TW_KEEP_SUM_NO,
} TwKeepSum;

extern const TwChoice tw_keep_sum_choices[];

/* The choices of "mode", in the order of TwMode, for the start of a list. */
#define TW_MODE_CHOICES                                                                          \
  { "normal", N_ ("Normal"), "none" }, { "multiply", N_ ("Multiply") },                          \
      { "screen", N_ ("Screen") }, { "add", N_ ("Add") }, { "subtract", N_ ("Subtract") },       \
      { "darken", N_ ("Darken") }, { "lighten", N_ ("Lighten") }, { "average", N_ ("Average") }, \
      { "overlay", N_ ("Overlay") },                                                             \
  {                                                                                              \
    "multiply-inverse", N_ ("Multiply inverse")                                                  \
  }

/* Just those. */
extern const TwChoice tw_mode_choices[];

/** Sets @error to TW_ERROR_SCRIPT, blames @key, and gives FALSE. */
#define tw_plan_fail(plan, key, error, ...) \
  ((plan)->faulty_key = (key), tw_fail (error, TW_ERROR_SCRIPT, __VA_ARGS__))

/** The plan() of a class that acts on the unlocked weights and has nothing to work out. */
gboolean tw_plan_as_weights (TwPlan *plan, GError **error);

/** Whether @keep_sum means weights on the scene of @plan. */
gboolean tw_plan_keeps_sum (const TwPlan *plan, TwKeepSum keep_sum);

/** Sets @channel to that of @material, to TW_GROUND, or to TW_NO_MATERIAL if it is not set. A
 * failure blames @key. */
gboolean tw_plan_find_material (TwPlan *plan, const char *key, const TwMaterial *material,
                                int *channel, GError **error);

/** The same for a material that is to change: it also refuses a locked one. */
gboolean tw_plan_find_unlocked (TwPlan *plan, const char *key, const TwMaterial *material,
                                int *channel, GError **error);

/** The plan of @step on @scene, after all checks. On failure @faulty_key gets the key at fault. */
TwPlan *tw_plan_new (const TwStep *step, const TwScene *scene, const char **faulty_key,
                     GError **error);

/** Frees @plan. */
void tw_plan_free (TwPlan *plan);
