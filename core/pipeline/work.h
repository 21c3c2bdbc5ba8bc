/* The pipeline for one rectangle: its strength, its target, the move and the rounding. */

#pragma once

#include "brush/coverage.h"
#include "pipeline/plan.h"

typedef struct
{
  const TwPlan  *plan;
  TwMap         *from; /* is read; it may be @to where the plan has no margin */
  TwMap         *to;
  TwMap         *undo;     /* a mirror of @to that is to keep what is changed; or NULL */
  TwCoverage    *coverage; /* NULL covers all */
  const TwStamp *stamp;    /* of a step that stamps */
} TwWork;

/** Loads all that @rect needs. */
void tw_work_fetch (const TwWork *work, TwRect rect);

/** Whether the strength is the opacity all over, and that is not 0. */
gboolean tw_work_is_even (const TwWork *work);

/** Does @rect, which is aligned to TW_SPAN. Safe on several threads for different tiles. */
void tw_work_do (const TwWork *work, TwRect rect);
