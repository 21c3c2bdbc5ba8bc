#include "kernels/masks.h"

#include "kernels/simd.h"

/* The bits of a double hold the bake's products exactly, and its quotients finely enough to tell a
 * half from its neighbours, so the results are those of integer arithmetic. */
#define WIDE (LANES / 2)

typedef double  Doubles __attribute__ ((vector_size (8 * WIDE)));
typedef int64_t Longs __attribute__ ((vector_size (8 * WIDE)));
typedef float   HalfFloats __attribute__ ((vector_size (4 * WIDE)));
typedef int32_t HalfInts __attribute__ ((vector_size (4 * WIDE)));

/* GCC splits a conversion to wider lanes in two, and goes through memory. */
#if LANES > 4
#define WIDEN(floats) X86 (cvtps_pd) (floats)
#else
#define WIDEN(floats) __builtin_convertvector(floats, Doubles)
#endif

INLINE Doubles
load_wide (const float *from)
{
  HalfFloats value;

  memcpy (&value, from, sizeof value);
  return WIDEN (value);
}

INLINE void
store_wide (float *to, Doubles wide)
{
  HalfFloats value = __builtin_convertvector(wide, HalfFloats);

  memcpy (to, &value, sizeof value);
}

INLINE Doubles
only_where (Longs condition, Doubles value)
{
  return (Doubles) (condition & (Longs) value);
}

/* What @levels, which is not negative, is stored as. */
INLINE Doubles
round_for (TwDepth depth, Doubles levels)
{
  if (depth == TW_DEPTH_FLOAT)
    return WIDEN (__builtin_convertvector(levels, HalfFloats));
#if LANES > 4
  return X86 (floor_pd) (levels + 0.5);
#else
  return __builtin_convertvector(__builtin_convertvector(levels + 0.5, HalfInts), Doubles);
#endif
}

/* The sum of the weights, or @full if that is more. */
INLINE Doubles
find_whole (float *const *planes, int n, int i, double full)
{
  Doubles total = { 0 };

  for (int c = 0; c < n; c++)
    total += load_wide (planes[c] + i);
  return full + only_where (total > full, total - full);
}

static void
bake (float *const *planes, int n, float mask_full, int count)
{
  for (int i = 0; i < count; i += WIDE)
    {
      Doubles left = find_whole (planes, n, i, 65535);

      for (int c = n - 1; c >= 0; c--)
        {
          Doubles weight = load_wide (planes[c] + i);

          store_wide (
              planes[c] + i,
              round_for (TW_DEPTH_16, only_where (left > 0, weight * (double) mask_full / left)));
          left -= weight;
        }
    }
}

static int
to_masks (float *const *planes, int n, TwDepth depth, TwDepth mask_depth, int count, int counted)
{
  const double full = tw_depth_full (depth), mask_full = tw_depth_full (mask_depth);

  /* Floats that were meant to total 1 are often an ulp or two over. */
  const double most = depth == TW_DEPTH_FLOAT ? 1 + 1e-6 : full;
  Doubles      position;
  Longs        over = { 0 };
  int          n_over = 0;

  for (int lane = 0; lane < WIDE; lane++)
    position[lane] = lane;

  for (int i = 0; i < count; i += WIDE, position += LANES / 2.0)
    {
      Doubles whole = find_whole (planes, n, i, full), scale = full / whole;
      Doubles above = { 0 }, showing = above + full;

      over -= (whole > most) & (position < (double) counted);
      for (int c = n - 1; c >= 0; c--)
        {
          Doubles weight = load_wide (planes[c] + i), wanted, mask;

          above += weight;
          wanted = full - round_for (depth, above * scale);
          mask = round_for (mask_depth, only_where ((weight > 0) & (showing > wanted),
                                                    (1 - wanted / showing) * mask_full));
          showing *= (mask_full - mask) * (1 / mask_full);
          store_wide (planes[c] + i, mask);
        }
    }
  for (int lane = 0; lane < WIDE; lane++)
    n_over += (int) over[lane];
  return n_over;
}

static void
to_weights (float *const *planes, int n, TwDepth depth, TwDepth mask_depth, int count)
{
  const double full = tw_depth_full (depth), mask_full = tw_depth_full (mask_depth);

  for (int i = 0; i < count; i += WIDE)
    {
      Doubles above = { 0 }, showing = above + full;

      for (int c = n - 1; c >= 0; c--)
        {
          Doubles covered;

          showing *= (mask_full - load_wide (planes[c] + i)) * (1 / mask_full);
          covered = depth == TW_DEPTH_FLOAT ? full - showing : round_for (depth, full - showing);
          store_wide (planes[c] + i, covered - above);
          above = covered;
        }
    }
}

const TwMaskKernels TW_THIS_BUILD (tw_mask_kernels) = { bake, to_masks, to_weights };
