#include "kernels/texels.h"

#include "kernels/samples.h"

/* With a constant size and channel count, the compiler turns these loops into shuffles. */
INLINE void
split_fixed (TwDepth depth, int n, const uint8_t *restrict texels, uint8_t *restrict p0,
             uint8_t *restrict p1, uint8_t *restrict p2, uint8_t *restrict p3, int count)
{
  const size_t size = tw_depth_bytes (depth);

  for (ptrdiff_t i = 0; i < count; i++)
    {
      memcpy (p0 + i * size, texels + i * n * size, size);
      memcpy (p1 + i * size, texels + (i * n + 1) * size, size);
      if (n > 2)
        memcpy (p2 + i * size, texels + (i * n + 2) * size, size);
      if (n > 3)
        memcpy (p3 + i * size, texels + (i * n + 3) * size, size);
    }
}

static void
split (TwDepth depth, int n_channels, const uint8_t *texels, uint8_t *const *planes, int count)
{
  if (n_channels == 1)
    memcpy (planes[0], texels, (size_t) count * tw_depth_bytes (depth));
  else if (n_channels == 2)
    FOR_DEPTH (depth, split_fixed, 2, texels, planes[0], planes[1], NULL, NULL, count);
  else if (n_channels == 3)
    FOR_DEPTH (depth, split_fixed, 3, texels, planes[0], planes[1], planes[2], NULL, count);
  else
    FOR_DEPTH (depth, split_fixed, 4, texels, planes[0], planes[1], planes[2], planes[3], count);
}

INLINE void
merge_fixed (TwDepth depth, int n, const uint8_t *p0, const uint8_t *p1, const uint8_t *p2,
             const uint8_t *p3, uint8_t *restrict texels, int count)
{
  const size_t size = tw_depth_bytes (depth);

  for (ptrdiff_t i = 0; i < count; i++)
    {
      memcpy (texels + i * n * size, p0 + i * size, size);
      memcpy (texels + (i * n + 1) * size, p1 + i * size, size);
      if (n > 2)
        memcpy (texels + (i * n + 2) * size, p2 + i * size, size);
      if (n > 3)
        memcpy (texels + (i * n + 3) * size, p3 + i * size, size);
    }
}

static void
merge (TwDepth depth, int n_channels, const uint8_t *const *planes, uint8_t *texels, int count)
{
  if (n_channels == 1)
    memcpy (texels, planes[0], (size_t) count * tw_depth_bytes (depth));
  else if (n_channels == 2)
    FOR_DEPTH (depth, merge_fixed, 2, planes[0], planes[1], NULL, NULL, texels, count);
  else if (n_channels == 3)
    FOR_DEPTH (depth, merge_fixed, 3, planes[0], planes[1], planes[2], NULL, texels, count);
  else
    FOR_DEPTH (depth, merge_fixed, 4, planes[0], planes[1], planes[2], planes[3], texels, count);
}

/* In pieces of a constant @size, of which the last overlaps. Rows are too short for a call each. */
INLINE void
copy_in_pieces (int size, const uint8_t *from, ptrdiff_t from_stride, uint8_t *to,
                ptrdiff_t to_stride, int width, int height)
{
  for (int y = 0; y < height; y++, from += from_stride, to += to_stride)
    {
      for (int x = 0; x < width - size; x += size)
        {
          memcpy (to + x, from + x, size);
          __asm__(""); /* or the loop is made a call again */
        }
      memcpy (to + width - size, from + width - size, size);
    }
}

static void
copy (const uint8_t *from, ptrdiff_t from_stride, uint8_t *to, ptrdiff_t to_stride, int width,
      int height)
{
  if (width >= (int) sizeof (Floats))
    copy_in_pieces (sizeof (Floats), from, from_stride, to, to_stride, width, height);
  else if (width >= 16)
    copy_in_pieces (16, from, from_stride, to, to_stride, width, height);
  else if (width >= 4)
    copy_in_pieces (4, from, from_stride, to, to_stride, width, height);
  else if (width >= 2)
    copy_in_pieces (2, from, from_stride, to, to_stride, width, height);
  else
    copy_in_pieces (1, from, from_stride, to, to_stride, 1, height);
}

INLINE void
widen_rows (TwDepth depth, const uint8_t *from, ptrdiff_t from_stride, float *to,
            ptrdiff_t to_stride, int width, int height)
{
  for (int y = 0; y < height; y++, from += from_stride, to += to_stride)
    if (width >= LANES)
      {
        for (int x = 0; x < width - LANES; x += LANES)
          store (to + x, load_samples (depth, from, x));
        store (to + width - LANES, load_samples (depth, from, width - LANES));
      }
    else
      for (int x = 0; x < width; x++)
        to[x] = depth == TW_DEPTH_FLOAT ? hold_to_range (splat (((const float *) from)[x]))[0]
                                        : (float) get_sample (depth, from, x);
}

static void
widen (TwDepth depth, const uint8_t *from, ptrdiff_t from_stride, float *to, ptrdiff_t to_stride,
       int width, int height)
{
  FOR_DEPTH (depth, widen_rows, from, from_stride, to, to_stride, width, height);
}

INLINE void
narrow_span (TwDepth depth, const float *from, float scale, uint8_t *to, int count)
{
  for (int i = 0; i < count; i += LANES)
    {
      Floats value = clamp (load (from + i) * scale, 0, tw_depth_full (depth));

      if (depth == TW_DEPTH_FLOAT)
        store ((float *) to + i, value);
      else
        store_levels (depth, to, i, to_ints (value + 0.5f));
    }
}

static void
narrow (TwDepth depth, const float *from, float scale, uint8_t *to, int count)
{
  FOR_DEPTH (depth, narrow_span, from, scale, to, count);
}

const TwTexelKernels TW_THIS_BUILD (tw_texel_kernels) = { split, merge, copy, widen, narrow };
