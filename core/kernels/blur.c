#include "kernels/blur.h"

#include "kernels/simd.h"

/* Vectors worked on side by side, to hide the latency of each one's chain of additions. */
#define ABREAST 4

/* Rows that the mean takes through all its passes at once, while they are in the first cache. */
#define MEAN_ROWS 8

/* 513 is the widest window: at most three taps for each of four digits, and six for the last. */
#define MAX_MEAN_TAPS 18

typedef struct
{
  const void *from;
  float      *to;
  ptrdiff_t   from_stride, to_stride;
} Sweep;

/* Adds the next pair of taps to @n neighbours' @sums. Each takes over the taps of the one beside
 * it, so only the @first and the @last are new. */
INLINE void
step_outward (int n, float weight, Floats first, Floats last, Floats *before, Floats *after,
              Floats *sums)
{
  for (int v = 1; v < n; v++)
    {
      before[n - v] = before[n - v - 1];
      after[v - 1] = after[v];
    }
  before[0] = first;
  after[n - 1] = last;
  for (int v = 0; v < n; v++)
    sums[v] += weight * (before[v] + after[v]);
}

/* Filters @n vectors below each other. */
INLINE void
convolve_down (TwDepth depth, int n, int radius, const float *weights, Sweep s, int x, int y)
{
  ptrdiff_t centre = y * s.from_stride + x;
  Floats    sums[ABREAST], above[ABREAST], below[ABREAST];

  for (int v = 0; v < n; v++)
    {
      above[v] = below[v] = load_any (depth, s.from, centre + v * s.from_stride);
      sums[v] = weights[0] * above[v];
    }
#pragma GCC unroll 4
  for (int k = 1; k <= radius; k++)
    step_outward (n, weights[k], load_any (depth, s.from, centre - k * s.from_stride),
                  load_any (depth, s.from, centre + (n - 1 + k) * s.from_stride), above, below,
                  sums);
  for (int v = 0; v < n; v++)
    store (s.to + (y + v) * s.to_stride + x, sums[v]);
}

/* Filters @n vectors that are TW_SPAN apart in a row. They share the taps that are that far apart.
 */
INLINE void
convolve_across (int n, int radius, const float *weights, Sweep s, int x, int y)
{
  const float *centre = (const float *) s.from + y * s.from_stride + x;
  Floats       sums[ABREAST], left[ABREAST], right[ABREAST];

  for (int v = 0; v < n; v++)
    sums[v] = weights[0] * load (centre + v * TW_SPAN);
  for (int k = 1; k <= TW_SPAN && k <= radius; k++)
    {
      for (int v = 0; v < n; v++)
        {
          left[v] = load_shifted (centre + (v - 1) * TW_SPAN, TW_SPAN - k);
          right[v] = load_shifted (centre + v * TW_SPAN, k);
          sums[v] += weights[k] * (left[v] + right[v]);
        }
      for (int far = TW_SPAN; far + k <= radius; far += TW_SPAN)
        step_outward (n, weights[far + k], load_shifted (centre - TW_SPAN - far, TW_SPAN - k),
                      load_shifted (centre + (n - 1) * TW_SPAN + far, k), left, right, sums);
    }
  for (int v = 0; v < n; v++)
    store (s.to + y * s.to_stride + x + v * TW_SPAN, sums[v]);
}

INLINE void
gaussian_at (TwDepth depth, int radius, TwBlurJob job, const float *restrict weights)
{
  int pad = tw_span_round_up (radius);
  int band = radius < 16 ? 16 : job.height;

  for (int top = 0; top < job.height; top += band)
    {
      int   rows = job.height - top < band ? job.height - top : band;
      Sweep down = { (const uint8_t *) job.from
                         + (top + radius) * job.stride * tw_depth_bytes (depth),
                     job.memory, job.stride, job.stride };
      Sweep across = { job.memory + pad, job.to + top * job.width, job.stride, job.width };

      for (int x = (pad - radius) & -LANES; x < pad + job.width + radius; x += LANES)
        {
          int y = 0;

          for (; y + ABREAST <= rows; y += ABREAST)
            convolve_down (depth, ABREAST, radius, weights, down, x, y);
          for (; y < rows; y++)
            convolve_down (depth, 1, radius, weights, down, x, y);
        }
      for (int y = 0; y < rows; y++)
        {
          int x = 0;

          for (; x + ABREAST * TW_SPAN <= job.width; x += ABREAST * TW_SPAN)
            for (int lane = 0; lane < TW_SPAN; lane += LANES)
              convolve_across (ABREAST, radius, weights, across, x + lane, y);
          for (; x < job.width; x += LANES)
            convolve_across (1, radius, weights, across, x, y);
        }
    }
}

/* At the smallest radii, counting the taps would cost as much as adding them. */
static void
gaussian (const TwBlurJob *job, const float *weights)
{
  _Static_assert(TW_MAX_STORED_GAUSSIAN == 2, "each radius up to it needs a case");
  if (job->radius == 1)
    FOR_DEPTH (job->depth, gaussian_at, 1, *job, weights);
  else if (job->radius == 2)
    FOR_DEPTH (job->depth, gaussian_at, 2, *job, weights);
  else
    gaussian_at (TW_DEPTH_FLOAT, job->radius, *job, weights);
}

/* The sum of the vectors that start 0, 1, 2 and 3 times @step floats after @from. */
INLINE Floats
sum_four (const float *from, int step)
{
  if (step == 1)
    return (load (from) + load_shifted (from, 1))
           + (load_shifted (from, 2) + load_shifted (from, 3));
  return (load (from) + load (from + step)) + (load (from + 2 * step) + load (from + 3 * step));
}

/* Sums @window neighbours along @rows rows of @sums. A running sum of floats would depend on where
 * it began, so the window is put together from sums of 1, 4, 16, ... by its digits in base 4. */
static void
sum_across (const TwBlurJob *job, float *sums, int stride, int rows, float scale, float *to)
{
  const float *taps[MAX_MEAN_TAPS];
  int          n_taps = 0, size = 1, left = 2 * job->radius + 1, width = job->width;
  int          offset = tw_span_round_up (job->radius) - job->radius;

  for (; left > 6; left /= 4, size *= 4)
    {
      float *longer = sums + MEAN_ROWS * stride;

      for (int i = 0; i < left % 4; i++, offset += size)
        taps[n_taps++] = sums + offset;
      for (int i = 0; i < rows * stride; i += LANES)
        store (longer + i, sum_four (sums + i, size));
      sums = longer;
    }
  for (int i = 0; i < left; i++, offset += size)
    taps[n_taps++] = sums + offset;

  /* All rows at once, so that each tap is looked up once for them. */
  for (int x = 0; x < width; x += LANES)
    {
      Floats totals[MEAN_ROWS] = { 0 };

      for (int i = 0; i < n_taps; i++)
        for (int y = 0; y < MEAN_ROWS; y++)
          totals[y] += load (taps[i] + (y < rows ? y : 0) * stride + x);
      for (int y = 0; y < MEAN_ROWS; y++)
        if (y < rows)
          store (to + y * width + x, totals[y] * scale);
    }
}

INLINE Ints
load_fixed (TwDepth depth, const void *samples, ptrdiff_t index, float unit)
{
  return depth == TW_DEPTH_FLOAT ? to_ints (load_any (depth, samples, index) * unit)
                                 : load_levels (depth, samples, index);
}

/* Down the columns the sums do run, in fixed point, where they are exact. */
INLINE void
mean_at (TwDepth depth, const TwBlurJob *job, float peak)
{
  int      window = 2 * job->radius + 1, stride = job->width + 2 * tw_span_round_up (job->radius);
  int32_t *columns = (int32_t *) job->memory;
  float   *sums = job->memory + stride;
  const void *from = job->from;
  ptrdiff_t   pitch = job->stride;
  float       unit = 1;

  while (depth == TW_DEPTH_FLOAT && 2 * unit * peak * (float) window < 2e9f)
    unit *= 2;

  memset (columns, 0, stride * sizeof *columns);
  for (int y = 0; y < window - 1; y++)
    for (int x = 0; x < stride; x += LANES)
      store_ints (columns + x,
                  load_ints (columns + x) + load_fixed (depth, from, y * pitch + x, unit));

  for (int top = 0; top < job->height; top += MEAN_ROWS)
    {
      int rows = job->height - top < MEAN_ROWS ? job->height - top : MEAN_ROWS;

      for (int x = 0; x < stride; x += LANES)
        {
          Ints sum = load_ints (columns + x);

          for (int y = 0; y < rows; y++)
            {
              ptrdiff_t first = (top + y) * pitch + x;

              sum += load_fixed (depth, from, first + (window - 1) * pitch, unit);
              store (sums + y * stride + x, to_floats (sum));
              sum -= load_fixed (depth, from, first, unit);
            }
          store_ints (columns + x, sum);
        }
      sum_across (job, sums, stride, rows, 1 / (unit * (float) (window * window)),
                  job->to + top * job->width);
    }
}

static void
mean (const TwBlurJob *job, float peak)
{
  FOR_DEPTH (job->depth, mean_at, job, peak);
}

static void
add_up (TwDepth depth, const uint8_t *restrict samples, uint8_t *restrict totals, int count)
{
  if (depth == TW_DEPTH_8)
    for (int i = 0; i < count; i++)
      ((uint16_t *) totals)[i] += samples[i];
  else if (depth == TW_DEPTH_16)
    for (int i = 0; i < count; i++)
      ((float *) totals)[i] += (float) ((const uint16_t *) samples)[i];
  else
    for (int i = 0; i < count; i++)
      ((float *) totals)[i] += ((const float *) samples)[i];
}

const TwBlurKernels TW_THIS_BUILD (tw_blur_kernels) = { gaussian, mean, add_up };
