#include "base/parallel.h"

#include "base/linger.h"

#define MAX_THREADS 256

#define CACHE_LINE 64

/* Jobs that are taken in order. */
typedef struct
{
  int  next, end;
  char apart[CACHE_LINE];
} Queue;

/* Counted by reference, so that the caller need not wait for a thread that wakes too late to help.
 */
typedef struct
{
  TwJobFunc func;
  gpointer  data;
  int       count, done;
  GMutex    mutex;
  GCond     finished;

  /* Each thread starts on a queue of its own, if there are several, and then helps with the rest.
   */
  int   n_helping, n_queues;
  Queue queues[];
} Batch;

static int                    n_threads;
static int                    n_calls_for_help; /* that no thread has taken up yet */
static _Thread_local gboolean inside_job;

int
tw_parallel_get_threads (void)
{
  if (g_atomic_int_get (&n_threads) == 0)
    {
      const char *wanted = g_getenv ("TERRAWEIGHT_THREADS");
      guint64     count = g_get_num_processors ();

      if (wanted)
        g_ascii_string_to_unsigned (wanted, 10, 1, MAX_THREADS, &count, NULL);
      tw_parallel_set_threads ((int) count);
    }
  return g_atomic_int_get (&n_threads);
}

void
tw_parallel_set_threads (int count)
{
  g_atomic_int_set (&n_threads, CLAMP (count, 1, MAX_THREADS));
}

static void
batch_clear (Batch *batch)
{
  g_mutex_clear (&batch->mutex);
  g_cond_clear (&batch->finished);
}

static void
batch_work (Batch *batch, int first_queue)
{
  int done = 0;

  inside_job = TRUE;
  for (int q = 0; q < batch->n_queues; q++)
    {
      Queue *queue = &batch->queues[(first_queue + q) % batch->n_queues];

      for (int i; (i = g_atomic_int_add (&queue->next, 1)) < queue->end; done++)
        batch->func (i, batch->data);
    }
  inside_job = FALSE;

  g_mutex_lock (&batch->mutex);
  g_atomic_int_add (&batch->done, done);
  g_cond_signal (&batch->finished);
  g_mutex_unlock (&batch->mutex);
}

static gboolean
batch_is_done (gpointer data)
{
  Batch *batch = data;

  return g_atomic_int_get (&batch->done) == batch->count;
}

static gboolean
is_help_wanted (gpointer unused)
{
  return g_atomic_int_get (&n_calls_for_help) > 0;
}

static void
batch_help (gpointer data, gpointer unused)
{
  Batch *batch = data;

  g_atomic_int_add (&n_calls_for_help, -1);
  batch_work (batch, 1 + g_atomic_int_add (&batch->n_helping, 1));
  g_atomic_rc_box_release_full (batch, (GDestroyNotify) batch_clear);
  tw_linger (is_help_wanted, NULL);
}

static gpointer
pool_new (gpointer unused)
{
  return g_thread_pool_new (batch_help, NULL, 1, TRUE, NULL);
}

/* Its threads are its own and stay alive, which keeps their scratch memory warm. */
static GThreadPool *
get_pool (int n_helpers)
{
  static GOnce once = G_ONCE_INIT;
  GThreadPool *pool = g_once (&once, pool_new, NULL);

  if (g_thread_pool_get_max_threads (pool) < n_helpers)
    g_thread_pool_set_max_threads (pool, n_helpers, NULL);
  return pool;
}

static void
share_out (int count, gboolean in_order, TwJobFunc func, gpointer data)
{
  int    n_helpers = inside_job ? 0 : MIN (count, tw_parallel_get_threads ()) - 1;
  int    n_queues = in_order ? 1 : n_helpers + 1;
  Batch *batch;

  if (n_helpers <= 0)
    {
      for (int i = 0; i < count; i++)
        func (i, data);
      return;
    }

  batch = g_atomic_rc_box_alloc (sizeof (Batch) + n_queues * sizeof (Queue));
  *batch = (Batch){ .func = func, .data = data, .count = count, .n_queues = n_queues };
  for (gint64 q = 0; q < n_queues; q++)
    batch->queues[q] = (Queue){ (int) (count * q / n_queues), (int) (count * (q + 1) / n_queues) };
  g_mutex_init (&batch->mutex);
  g_cond_init (&batch->finished);
  for (int i = 0; i < n_helpers; i++)
    g_thread_pool_push (get_pool (n_helpers), g_atomic_rc_box_acquire (batch), NULL);
  g_atomic_int_add (&n_calls_for_help, n_helpers);
  batch_work (batch, 0);

  tw_linger (batch_is_done, batch);
  g_mutex_lock (&batch->mutex);
  while (!batch_is_done (batch))
    g_cond_wait (&batch->finished, &batch->mutex);
  g_mutex_unlock (&batch->mutex);
  g_atomic_rc_box_release_full (batch, (GDestroyNotify) batch_clear);
}

void
tw_parallel_for (int count, TwJobFunc func, gpointer data)
{
  share_out (count, TRUE, func, data);
}

void
tw_parallel_for_neighbours (int count, TwJobFunc func, gpointer data)
{
  share_out (count, FALSE, func, data);
}

void
tw_parallel_run_alone (TwJobFunc func, gpointer data)
{
  gboolean was_inside = inside_job;

  inside_job = TRUE;
  func (0, data);
  inside_job = was_inside;
}
