/* What sets one operation apart from the others. Properties, pads, regions and threads are the same
 * for all, in operation.c. */

#pragma once

#include "gegl-ops/buffers.h"
#include "pipeline/scene.h"
#include "pipeline/step.h"

#define TW_MAX_AUX_PADS 4

/* The input, and then the aux pads. */
#define TW_MAX_INPUTS (1 + TW_MAX_AUX_PADS)

typedef struct _TwOperationKind TwOperationKind;

/* What is connected to the inputs. A frame without a format is nothing. */
typedef struct
{
  TwFrame     frames[TW_MAX_INPUTS];
  GeglBuffer *buffers[TW_MAX_INPUTS]; /* NULL where only a plan is wanted */
} TwInputs;

/* What an operation makes of its input. It starts as the input's frame, with no margin. */
typedef struct
{
  TwFrame  frame;
  int      margin;   /* how many texels around a rectangle its result depends on */
  gboolean is_whole; /* it is made all at once, by one call */
} TwOutline;

/* One thread's view of an operation, with maps of its own. */
typedef struct
{
  const TwOperationKind *kind;
  gpointer               settings; /* a TwStep, or the struct of the kind's own keys */
  const TwInputs        *inputs;
  TwScene                scene;
} TwTask;

struct _TwOperationKind
{
  const char *name;       /* after "terraweight:" */
  const char *categories; /* GIMP hides some, such as "compositors" */

  /* The keys of the images on aux, aux2 and so on. Each is stretched over the input, but the one
   * that @repeats. */
  const char *images[TW_MAX_AUX_PADS];
  const char *repeats;

  gboolean can_wrap;

  /* Without @params it is the step of the same name, and the rest comes from that. */
  const TwParam *params;
  gsize          size;
  const char    *label, *help; /* untranslated */

  /** Checks @task and fills in @outline. It reads no texels. */
  gboolean (*plan) (const TwTask *task, TwOutline *outline, GError **error);

  /** Writes @rect of the outline's frame to @output. */
  void (*render) (const TwTask *task, const TwOutline *outline, TwRect rect, GeglBuffer *output);
};

/** The plan() of a kind that is a step. */
gboolean tw_task_plan_step (const TwTask *task, TwOutline *outline, GError **error);

/** Its render(). */
void tw_task_render_step (const TwTask *task, const TwOutline *outline, TwRect rect,
                          GeglBuffer *output);

#define TW_STEP_OPERATION(name_) \
  .name = (name_), .plan = tw_task_plan_step, .render = tw_task_render_step
