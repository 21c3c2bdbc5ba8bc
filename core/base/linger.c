#include "base/linger.h"

#define LINGER_MICROSECONDS 200

/* A thread that gives way to a busy program loses a whole time slice, where one that sleeps would
 * have been woken at once. So after such a loss it does not linger for many times as long. */
#define LOST_MICROSECONDS     1000
#define REST_PER_LOSS         10
#define MAX_REST_MICROSECONDS 100000

void
tw_linger (TwReadyFunc is_ready, gpointer data)
{
  static _Thread_local gint64 rests_until;
  gint64                      start = g_get_monotonic_time (), waited = 0;

  while (start >= rests_until && waited < LINGER_MICROSECONDS && !is_ready (data))
    {
      /* What it waits for may need this very processor. */
      g_thread_yield ();
      waited = g_get_monotonic_time () - start;
    }
  if (waited > LOST_MICROSECONDS)
    rests_until = start + waited + MIN (REST_PER_LOSS * waited, MAX_REST_MICROSECONDS);
}
