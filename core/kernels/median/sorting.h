/* Sorting networks on short lists of vectors, whose lengths are constants. The compiler unrolls
 * them into registers, and drops every minimum and maximum whose result goes unused.
 *
 * No loop's length depends on the loop around it: GCC would take minutes to unroll that. */

#pragma once

#include "kernels/samples.h"

#define UNROLLED _Pragma ("GCC unroll 64")

INLINE void
copy (Samples *to, const Samples *from, int count)
{
  UNROLLED
  for (int i = 0; i < count; i++)
    to[i] = from[i];
}

INLINE void
order (TwDepth depth, Samples *low, Samples *high)
{
  Samples a = *low, b = *high;

  *low = lower (depth, a, b);
  *high = higher (depth, a, b);
}

/* Merges the @m sorted samples of @list with the @n that follow. This is Batcher's odd-even merge
 * of two lists of a power of two, less the steps that would touch padding at the far ends. */
INLINE void
merge (TwDepth depth, Samples *list, int m, int n)
{
  int levels = 31 - __builtin_clz (2 * most (m, n) - 1);

  UNROLLED
  for (int i = 0; i < m + n - (1 << levels); i++)
    order (depth, &list[i], &list[i + (1 << levels)]);

  UNROLLED
  for (int level = levels - 1; level >= 0; level--)
    {
      UNROLLED
      for (int i = 0; i < m + n; i++)
        if ((i - m) & (1 << level) && i + (1 << level) < m + n)
          order (depth, &list[i], &list[i + (1 << level)]);
    }
}

/* Turns sorted stretches of @length in a @list of @count into stretches twice as long. */
INLINE void
merge_neighbours (TwDepth depth, Samples *list, int count, int length)
{
  int rest = count % (2 * length);

  UNROLLED
  for (int i = 0; i < count - rest; i += 2 * length)
    merge (depth, list + i, length, length);
  if (rest > length)
    merge (depth, list + count - rest, length, rest - length);
}

/* Sorts a @list of @count, which is up to 16 sorted stretches of @length. */
INLINE void
sort (TwDepth depth, Samples *list, int count, int length)
{
  merge_neighbours (depth, list, count, length);
  merge_neighbours (depth, list, count, 2 * length);
  merge_neighbours (depth, list, count, 4 * length);
  merge_neighbours (depth, list, count, 8 * length);
}

/* The median of @side + 1 sorted @candidates and a sorted @run of @side. Whichever way the lower
 * half is drawn from the two lists, its greatest is the median or more. */
INLINE Samples
select_median (TwDepth depth, const Samples *candidates, const Samples *run, int side)
{
  Samples median = candidates[side];

  UNROLLED
  for (int i = 0; i < side; i++)
    median = lower (depth, median, higher (depth, candidates[i], run[side - 1 - i]));
  return median;
}
