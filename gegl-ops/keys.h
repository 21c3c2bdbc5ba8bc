/* An operation's keys as GEGL's properties and pads, and the tasks that their values make. */

#pragma once

#include "gegl-ops/kind.h"

extern const char *const tw_input_names[TW_MAX_INPUTS];

/** The step that @kind is, or NULL. */
const TwStepClass *tw_kind_get_step (const TwOperationKind *kind);

/** The TwParams of @kind that are properties. */
GPtrArray *tw_kind_list_properties (const TwOperationKind *kind);

/** The key of the image on input @index, from 1; NULL if there is no such pad. */
const TwParam *tw_kind_get_image (const TwOperationKind *kind, int index);

/** The number of its input pads. */
int tw_kind_count_inputs (const TwOperationKind *kind);

/** Its translated help, and what its pads take, which GIMP shows only as Aux, Aux2 and so on. */
char *tw_kind_describe (const TwOperationKind *kind);

/** A floating property for @param, with the hints that GIMP makes its widgets from. */
GParamSpec *tw_kind_new_spec (const TwParam *param);

/** A task with one of @values for each of the kind's properties. It borrows @inputs. */
TwTask *tw_task_new (const TwOperationKind *kind, const GValue *values, const TwInputs *inputs,
                     GError **error);

/** Frees @task. */
void tw_task_free (TwTask *task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTask, tw_task_free)
