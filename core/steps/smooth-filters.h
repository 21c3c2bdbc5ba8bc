/* The three filters of the step `smooth`, over the surroundings of a patch. */

#pragma once

#include "pipeline/patch.h"

#define TW_MAX_RADIUS 256

typedef enum
{
  TW_SMOOTH_GAUSSIAN,
  TW_SMOOTH_MEAN,
  TW_SMOOTH_MEDIAN,
} TwSmoothMethod;

typedef struct
{
  TwSmoothMethod method;
  int            radius;
  float         *weights; /* of the Gaussian, from the centre out */
} TwSmoothFilter;

/** Sets up @filter, and returns the margin that it reads. */
int tw_smooth_filter_init (TwSmoothFilter *filter, TwSmoothMethod method, int radius);

/** Frees what @filter holds. It may be all zero. */
void tw_smooth_filter_clear (TwSmoothFilter *filter);

/** Sets the targets of @patch to its filtered channels. If it @rescales, they are brought to the
 * same filter of the texels' totals. */
void tw_smooth_filter_apply (const TwSmoothFilter *filter, TwPatch *patch, gboolean rescales);
