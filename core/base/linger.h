/* Waking a processor takes as long as the work on a tile, so short waits are spent awake. */

#pragma once

#include <glib.h>

typedef gboolean (*TwReadyFunc) (gpointer data);

/** Waits until @is_ready, but only for a moment, and hardly at all on a busy machine. The caller
 * still needs its own way to wait. */
void tw_linger (TwReadyFunc is_ready, gpointer data);
