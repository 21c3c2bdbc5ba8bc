/* Unsigned samples of 1, 2 or 4 bytes, singly and in whole vectors. The depth is a constant
 * wherever these are used, so each comes down to an instruction or two. */

#pragma once

#include "kernels/simd.h"

#ifdef __aarch64__
#include <arm_neon.h>
#endif

#define VECTOR_BYTES (4 * LANES)

/* The lanes are as wide as the depth says. This element type is the one that intrinsics take. */
typedef long long Samples __attribute__ ((vector_size (VECTOR_BYTES)));
typedef uint8_t   Samples8 __attribute__ ((vector_size (VECTOR_BYTES)));
typedef uint16_t  Samples16 __attribute__ ((vector_size (VECTOR_BYTES)));
typedef uint32_t  Samples32 __attribute__ ((vector_size (VECTOR_BYTES)));

/* @a @operator @b, lane by lane. */
#define BY_LANE(depth, a, operator, b)                                            \
  ((depth) == TW_DEPTH_8    ? (Samples) ((Samples8) (a) operator(Samples8) (b))   \
   : (depth) == TW_DEPTH_16 ? (Samples) ((Samples16) (a) operator(Samples16) (b)) \
                            : (Samples) ((Samples32) (a) operator(Samples32) (b)))

INLINE int
least (int a, int b)
{
  return a < b ? a : b;
}

INLINE int
most (int a, int b)
{
  return a > b ? a : b;
}

INLINE uint32_t
get_sample (TwDepth depth, const void *row, ptrdiff_t index)
{
  return depth == TW_DEPTH_8    ? ((const uint8_t *) row)[index]
         : depth == TW_DEPTH_16 ? ((const uint16_t *) row)[index]
                                : ((const uint32_t *) row)[index];
}

INLINE void
set_sample (TwDepth depth, void *row, ptrdiff_t index, uint32_t value)
{
  if (depth == TW_DEPTH_8)
    ((uint8_t *) row)[index] = value;
  else if (depth == TW_DEPTH_16)
    ((uint16_t *) row)[index] = value;
  else
    ((uint32_t *) row)[index] = value;
}

INLINE Samples
get_samples (TwDepth depth, const void *row, ptrdiff_t index)
{
  Samples samples;

  memcpy (&samples, (const uint8_t *) row + index * tw_depth_bytes (depth), sizeof samples);
  return samples;
}

INLINE void
set_samples (TwDepth depth, void *row, ptrdiff_t index, Samples samples)
{
  memcpy ((uint8_t *) row + index * tw_depth_bytes (depth), &samples, sizeof samples);
}

#ifdef __aarch64__
#define EXTREME(depth, name, a, b)                                                          \
  ((depth) == TW_DEPTH_8    ? (Samples) v##name##q_u8 ((uint8x16_t) (a), (uint8x16_t) (b))  \
   : (depth) == TW_DEPTH_16 ? (Samples) v##name##q_u16 ((uint16x8_t) (a), (uint16x8_t) (b)) \
                            : (Samples) v##name##q_u32 ((uint32x4_t) (a), (uint32x4_t) (b)))
#elif LANES > 4
#define EXTREME(depth, name, a, b)                      \
  ((depth) == TW_DEPTH_8    ? X86 (name##_epu8) (a, b)  \
   : (depth) == TW_DEPTH_16 ? X86 (name##_epu16) (a, b) \
                            : X86 (name##_epu32) (a, b))
#else
/* How far @a is above @b, or 0. SSE2 has no unsigned minimum or maximum at most depths. */
INLINE Samples
get_excess (TwDepth depth, Samples a, Samples b)
{
#ifdef X86
  if (depth != TW_DEPTH_FLOAT)
    return depth == TW_DEPTH_8 ? _mm_subs_epu8 (a, b) : _mm_subs_epu16 (a, b);
#endif
  return BY_LANE (depth, a, -, b) & BY_LANE (depth, a, >, b);
}
#endif

INLINE Samples
lower (TwDepth depth, Samples a, Samples b)
{
#ifdef EXTREME
  return EXTREME (depth, min, a, b);
#else
  return BY_LANE (depth, a, -, get_excess (depth, a, b));
#endif
}

INLINE Samples
higher (TwDepth depth, Samples a, Samples b)
{
#ifdef EXTREME
  return EXTREME (depth, max, a, b);
#else
  return BY_LANE (depth, b, +, get_excess (depth, a, b));
#endif
}

/* The index of the set bit of @bits that has @place set bits below it. */
INLINE int
find_set_bit (uint64_t bits, int place)
{
#if LANES == 16
  uint64_t bit;

  /* Every processor with AVX-512 has a fast pdep. Some with AVX2 have a very slow one. */
  __asm__("pdep %2, %1, %0" : "=r"(bit) : "r"((uint64_t) 1 << place), "r"(bits));
  return __builtin_ctzll (bit);
#else
  const uint64_t ones = 0x0101010101010101;
  uint64_t       counts = bits - (bits >> 1 & 0x55 * ones);
  int            shift;

  /* Each byte counts the bits up to its own end; the first count above @place is the byte. */
  counts = (counts & 0x33 * ones) + (counts >> 2 & 0x33 * ones);
  counts = ((counts + (counts >> 4)) & 0x0f * ones) * ones;
  shift = __builtin_ctzll ((counts + (127 - place) * ones) & 0x80 * ones) - 7;
  place -= counts << 8 >> shift & 0xff;

  /* The same again, with the bits of that byte spread one to a byte. */
  counts = (bits >> shift & 0xff) * ones & 0x8040201008040201;
  counts = ((counts + 0x7f * ones) >> 7 & ones) * ones;
  return shift + __builtin_ctzll ((counts + (127 - place) * ones) & 0x80 * ones) / 8;
#endif
}

INLINE Samples
repeat_sample (TwDepth depth, uint32_t value)
{
  return depth == TW_DEPTH_8    ? (Samples) ((Samples8){ 0 } + (uint8_t) value)
         : depth == TW_DEPTH_16 ? (Samples) ((Samples16){ 0 } + (uint16_t) value)
                                : (Samples) ((Samples32){ 0 } + value);
}

/* A bit for each byte of the result of a comparison. */
INLINE uint64_t
gather_bits (Samples truths)
{
#if LANES == 16
  return _mm512_movepi8_mask (truths);
#elif defined(X86)
  return (uint32_t) X86 (movemask_epi8) (truths);
#else
  uint64_t bits = 0;

  for (int i = 0; i < 2; i++)
    bits |= (truths[i] & 0x8040201008040201U) * 0x0101010101010101U >> 56 << 8 * i;
  return bits;
#endif
}

#if LANES < 16
/* The results of two comparisons of 16-bit lanes, as one of 8-bit lanes. */
INLINE Samples
pack_truths (Samples first, Samples second)
{
#if LANES == 8
  return _mm256_permute4x64_epi64 (_mm256_packs_epi16 (first, second), 0xd8);
#else
  return (Samples) __builtin_shufflevector ((Samples8) first, (Samples8) second, 0, 2, 4, 6, 8, 10,
                                            12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
#endif
}
#endif

/* A bit for each of the 64 samples of 8 or 16 bits in @list: whether it is at most @limit. */
INLINE uint64_t
test_at_most (TwDepth depth, const Samples *list, uint32_t limit)
{
  Samples limits = repeat_sample (depth, limit);

#if LANES == 16
  return depth == TW_DEPTH_8 ? _mm512_cmple_epu8_mask (list[0], limits)
                             : _mm512_kunpackd (_mm512_cmple_epu16_mask (list[1], limits),
                                                _mm512_cmple_epu16_mask (list[0], limits));
#else
  uint64_t bits = 0;

  for (int i = 0; i < 64; i += VECTOR_BYTES, list += tw_depth_bytes (depth))
    {
      Samples truths = BY_LANE (depth, list[0], <=, limits);

      if (depth == TW_DEPTH_16)
        truths = pack_truths (truths, BY_LANE (depth, list[1], <=, limits));
      bits |= gather_bits (truths) << i;
    }
  return bits;
#endif
}
