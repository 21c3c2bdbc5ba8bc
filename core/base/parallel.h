/* Spreads independent jobs over the processor's cores. */

#pragma once

#include <glib.h>

typedef void (*TwJobFunc) (int index, gpointer data);

/** Calls @func for each index below @count, in order of starting, and returns when all are done.
 * The calling thread takes part. Inside a job, it runs them all itself. */
void tw_parallel_for (int count, TwJobFunc func, gpointer data);

/** The same in no order, for jobs that read much of what the one before them read. Each thread
 * keeps to a stretch of its own for as long as that lasts, and so to what is in its cache. */
void tw_parallel_for_neighbours (int count, TwJobFunc func, gpointer data);

/** Calls @func (0, @data) as a job, so that nothing inside it starts threads. For callers that are
 * one of several threads already, such as a GEGL operation. */
void tw_parallel_run_alone (TwJobFunc func, gpointer data);

/** The number of threads in use: one per core, unless TERRAWEIGHT_THREADS says otherwise. */
int tw_parallel_get_threads (void);

/** Uses @count threads from now on. */
void tw_parallel_set_threads (int count);
