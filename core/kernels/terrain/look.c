#include "kernels/terrain/look.h"

#include "kernels/lookup.h"

/* The sun stands in the north-west, as on printed maps, this many units away for each one up. */
#define SUN_WEST  0.9f
#define SUN_NORTH 0.9f

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Bytes are read and written as words");

/* The share of the light on level ground that comes from the sky. It is what shadows get, and it
 * makes them a little blue. */
static const float skylight[3] = { 0.08f, 0.11f, 0.19f };

INLINE void
pick_rows (TwDepth depth, const uint8_t *plane, int first, int step, int from_stride, float *to,
           int to_stride, int width, int height)
{
  for (int x = 0; x < width; x += LANES)
    {
      Ints columns = to_ints (lesser (count_from (x), splat (width - 1))) * step + first;

      for (int y = 0; y < height; y++)
        {
          Ints bytes = (columns + y * from_stride) * tw_depth_bytes (depth);
          Ints words = look_up (plane, bytes >> 2);

          store (to + y * to_stride + x,
                 depth == TW_DEPTH_FLOAT
                     ? hold_to_range ((Floats) words)
                     : to_floats (words >> (bytes & 3) * 8 & (int) tw_depth_full (depth)));
        }
    }
}

static void
pick (TwDepth depth, const uint8_t *plane, int first, int step, int from_stride, float *to,
      int to_stride, int width, int height)
{
  FOR_DEPTH (depth, pick_rows, plane, first, step, from_stride, to, to_stride, width, height);
}

INLINE void
add_coat (const TwCoat *coat, int index, Floats weight, Floats *sums)
{
  if (coat->texture.planes[0])
    for (int c = 0; c < 3; c++)
      sums[c] += weight * coat->color[c] * load (coat->texture.planes[c] + index);
  else
    for (int c = 0; c < 3; c++)
      sums[c] += weight * coat->color[c];
}

static void
mix_coats (const TwCoat *coats, int n_coats, const TwCoat *ground, float full, TwColorPlanes colors,
           int count)
{
  for (int i = 0; i < count; i += LANES)
    {
      Floats sums[3] = { 0 };
      Floats total = splat (0);

      for (int k = 0; k < n_coats; k++)
        {
          Floats weight = load (coats[k].weights + i);

          add_coat (&coats[k], i, weight, sums);
          total += weight;
        }
      add_coat (ground, i, greater (full - total, splat (0)), sums);

      Floats scale = 1 / greater (total, splat (full));

      for (int c = 0; c < 3; c++)
        store (colors.planes[c] + i, sums[c] * scale);
    }
}

static void
mark_totals (const TwCoat *coats, int n_coats, float full, float tolerance, TwColorPlanes colors,
             int count)
{
  static const float under[3] = { 30, 110, 255 };
  static const float over[3] = { 255, 50, 30 };

  for (int i = 0; i < count; i += LANES)
    {
      Floats excess = splat (-full);
      Floats grey = splat (64);

      for (int k = 0; k < n_coats; k++)
        excess += load (coats[k].weights + i);
      for (int c = 0; c < 3; c++)
        grey += load (colors.planes[c] + i) * (1.f / 6);

      /* One level off shows, and a quarter off has the full colour. */
      Floats tint = choose (magnitude (excess) > tolerance,
                            clamp (0.3f + magnitude (excess) * (2.8f / full), 0, 1), splat (0));

      for (int c = 0; c < 3; c++)
        store (colors.planes[c] + i,
               mix (grey, choose (excess < 0, splat (under[c]), splat (over[c])), tint));
    }
}

/* The sun's light fades out gradually, so that slopes in shadow still show their shape. */
INLINE Floats
soften (Floats sun)
{
  return sun + square_root (sun * sun + 0.3f);
}

static void
shade (const float *east, const float *south, TwColorPlanes colors, int count)
{
  for (int i = 0; i < count; i += LANES)
    {
      Floats x = load (east + i);
      Floats y = load (south + i);
      Floats sun = (1 + x * SUN_WEST + y * SUN_NORTH) / square_root (1 + x * x + y * y);
      Floats loss = 1 - soften (sun) / soften (splat (1));

      /* An sRGB number goes about as the root of its light. */
      for (int c = 0; c < 3; c++)
        store (colors.planes[c] + i,
               load (colors.planes[c] + i) * square_root (1 - loss * (1 - skylight[c])));
    }
}

INLINE Ints
pack_pixels (TwColorPlanes colors, int index)
{
  Ints pixels = (Ints){ 0 } + ~0xffffff;

  for (int c = 0; c < 3; c++)
    pixels |= to_ints (clamp (load (colors.planes[c] + index), 0, 255) + 0.5f) << 8 * c;
  return pixels;
}

static void
pack (TwColorPlanes colors, int from_stride, uint8_t *to, size_t to_stride, int width, int height)
{
  for (int y = 0; y < height; y++, to += to_stride)
    for (int x = 0; x < width; x += LANES)
      {
        Ints pixels = pack_pixels (colors, y * from_stride + x);

        if (x + LANES <= width)
          memcpy (to + 4 * x, &pixels, sizeof pixels);
        else
          memcpy (to + 4 * x, &pixels, 4 * (size_t) (width - x));
      }
}

const TwLookKernels TW_THIS_BUILD (tw_look_kernels) = { pick, mix_coats, mark_totals, shade, pack };
