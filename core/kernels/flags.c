/* The compiler makes vector loops of these, once the depth is a constant. */

#include "kernels/flags.h"

#include "kernels/samples.h"

INLINE void
mark_unequal_at (TwDepth depth, const void *a, const void *b, uint8_t *restrict flags, int count)
{
  for (int i = 0; i < count; i++)
    flags[i] |= get_sample (depth, a, i) != get_sample (depth, b, i);
}

static void
mark_unequal (TwDepth depth, const void *a, const void *b, uint8_t *flags, int count)
{
  FOR_DEPTH (depth, mark_unequal_at, a, b, flags, count);
}

INLINE void
mark_full_at (TwDepth depth, const void *samples, uint8_t *restrict flags, int count)
{
  for (int i = 0; i < count; i++)
    flags[i] |= depth == TW_DEPTH_FLOAT
                    ? ((const float *) samples)[i] >= 1
                    : get_sample (depth, samples, i) == (uint32_t) tw_depth_full (depth);
}

static void
mark_full (TwDepth depth, const void *samples, uint8_t *flags, int count)
{
  FOR_DEPTH (depth, mark_full_at, samples, flags, count);
}

INLINE void
copy_where_at (TwDepth depth, void *restrict to, const void *from, const uint8_t *flags,
               uint8_t flag, int count)
{
  for (int i = 0; i < count; i++)
    {
      uint32_t old = get_sample (depth, to, i), other = get_sample (depth, from, i);

      set_sample (depth, to, i, flags[i] == flag ? other : old);
    }
}

static void
copy_where (TwDepth depth, void *to, const void *from, const uint8_t *flags, uint8_t flag,
            int count)
{
  FOR_DEPTH (depth, copy_where_at, to, from, flags, flag, count);
}

const TwFlagKernels TW_THIS_BUILD (tw_flag_kernels) = { mark_unequal, mark_full, copy_where };
