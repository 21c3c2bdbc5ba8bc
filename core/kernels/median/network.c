/* Small radii: a sorting network, with one window in each lane of a vector.
 *
 * After Adams, "Fast median filters using separable sorting networks" (2021). A window is 2r + 1
 * runs of 2r + 1 samples, one above the other, and the windows below it hold most of the same runs.
 * So each run is sorted once, runs 1 and 2, 3 and 4, ... are merged into pairs once, and four
 * windows are finished together. For r = 3:
 *
 *   run        0   1 2   3 4   5 6   7 8   9
 *   window 0   s   ppp   ccccccccc
 *   window 1       ppp   ccccccccc   s
 *   window 2         s   ccccccccc   ppp
 *   window 3             ccccccccc   ppp   s
 *
 * The core (c) is merged once for all four, a pair (p) is added once for two, and a single run (s)
 * for each. While k samples of a window are still to come, only the middle k + 1 of those merged so
 * far can be its median, so the rest are forgotten.
 *
 * The compiler builds the networks: it unrolls the loops for each radius, and drops every minimum
 * and maximum that leads only to forgotten samples. */

#include "kernels/median/methods.h"
#include "kernels/median/sorting.h"

#define MAX_SIDE (2 * MAX_NETWORK_RADIUS + 1)
#define RING     16 /* a power of two, and at least the MAX_SIDE + 3 runs of four windows */

/* The latest runs of a strip that is one vector wide. */
typedef struct
{
  Samples runs[RING][MAX_SIDE];
  Samples pairs[RING / 2][2 * MAX_SIDE]; /* pair i is runs 2i + 1 and 2i + 2 */
} Ring;

/* The @side samples from (@x, @y) on, sorted. */
INLINE void
read_run (TwDepth depth, int side, const TwMedianJob *job, int x, int y, Samples *run)
{
  UNROLLED
  for (int j = 0; j < side; j++)
    run[j] = get_samples (depth, job->from, y * job->from_stride + x + j);
  sort (depth, run, side, 1);
}

/* Sorts the runs at (@x, @y) and below it into @ring, and merges them. @y is odd. Runs off the top
 * or the bottom belong to no window that is stored, so any row will do for them. */
INLINE void
add_pair (TwDepth depth, int radius, const TwMedianJob *job, int x, int y, Ring *ring)
{
  int     side = 2 * radius + 1;
  Samples pair[2 * MAX_SIDE];

  UNROLLED
  for (int i = 0; i < 2; i++)
    {
      int      row = most (0, least (y + i, job->height + side - 2));
      Samples *run = pair + i * side;

      read_run (depth, side, job, x, row, run);
      copy (ring->runs[(y + i) & (RING - 1)], run, side);
    }
  merge (depth, pair, side, side);
  copy (ring->pairs[(y & (RING - 1)) / 2], pair, 2 * side);
}

INLINE const Samples *
get_pair (const Ring *ring, int y)
{
  return ring->pairs[(y & (RING - 1)) / 2];
}

/* Stores the medians of rows @y and @y + 1, given all but @pair and one run of each. */
INLINE void
finish_two (TwDepth depth, int radius, const TwMedianJob *job, int x, int y, const Ring *ring,
            const Samples *core, int n_core, const Samples *pair)
{
  int     side = 2 * radius + 1;
  Samples list[5 * MAX_SIDE + 1];

  copy (list, core, n_core);
  copy (list + n_core, pair, 2 * side);
  merge (depth, list, n_core, 2 * side);

  UNROLLED
  for (int i = 0; i < 2; i++)
    {
      Samples median = select_median (depth, list + (n_core + side - 1) / 2,
                                      ring->runs[(y + i * side) & (RING - 1)], side);

      set_samples (depth, job->to, (y + i) * job->to_stride + x, median);
      if (y + 1 == job->height)
        break;
    }
}

/* Stores the medians of rows @y to @y + 3. */
INLINE void
finish_four (TwDepth depth, int radius, const TwMedianJob *job, int x, int y, const Ring *ring)
{
  int     side = 2 * radius + 1;
  int     n_core = (radius - 1) * 2 * side;
  int     n_kept = least (n_core, 3 * side + 1);
  Samples core[MAX_SIDE * MAX_SIDE];

  UNROLLED
  for (int i = 0; i < radius - 1; i++)
    copy (core + i * 2 * side, get_pair (ring, y + 3 + 2 * i), 2 * side);
  sort (depth, core, n_core, 2 * side);

#pragma GCC unroll 1
  for (int i = 0; i < least (4, job->height - y); i += 2)
    finish_two (depth, radius, job, x, y + i, ring, core + (n_core - n_kept) / 2, n_kept,
                get_pair (ring, y + 1 + i * radius));
}

INLINE void
filter (TwDepth depth, int radius, TwMedianJob job)
{
  Ring ring;

  for (int x = 0; x < job.width; x += VECTOR_BYTES / tw_depth_bytes (depth))
    for (int y = 0, next = -1; y < job.height; y += 4)
      {
        for (; next <= y + 2 * radius + 3; next += 2)
          add_pair (depth, radius, &job, x, next, &ring);
        finish_four (depth, radius, &job, x, y, &ring);
      }
}

/* The same at radius 1, where there is no core and all fits in registers. */
INLINE void
filter_narrowly (TwDepth depth, TwMedianJob job)
{
  for (int x = 0; x < job.width; x += VECTOR_BYTES / tw_depth_bytes (depth))
    {
      Samples runs[4 * 3];

      read_run (depth, 3, &job, x, 0, runs);
      read_run (depth, 3, &job, x, 1, runs + 3);
      for (int y = 0; y < job.height; y += 2)
        {
          Samples pair[2 * 3];

          read_run (depth, 3, &job, x, y + 2, runs + 6);
          read_run (depth, 3, &job, x, least (y + 3, job.height + 1), runs + 9);
          copy (pair, runs + 3, 6);
          merge (depth, pair, 3, 3);
          set_samples (depth, job.to, y * job.to_stride + x,
                       select_median (depth, pair + 1, runs, 3));
          if (y + 1 < job.height)
            set_samples (depth, job.to, (y + 1) * job.to_stride + x,
                         select_median (depth, pair + 1, runs + 9, 3));
          copy (runs, runs + 6, 6);
        }
    }
}

void
tw_median_by_network (const TwMedianJob *job)
{
  if (job->radius == 1)
    FOR_DEPTH (job->depth, filter_narrowly, *job);
  else if (job->radius == 2)
    FOR_DEPTH (job->depth, filter, 2, *job);
  else if (job->radius == 3)
    FOR_DEPTH (job->depth, filter, 3, *job);
  else
    FOR_DEPTH (job->depth, filter, 4, *job);
}
