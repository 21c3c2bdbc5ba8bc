/* The vector types of the kernels, and the few operations that C's vector extensions lack or that
 * compilers translate badly. Each works lane by lane, so its result is the same at any width. */

#pragma once

#include "kernels/cpu.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#if defined(__AVX512BW__)
#define LANES     16
#define X86(name) _mm512_##name
#elif defined(__AVX2__)
#define LANES     8
#define X86(name) _mm256_##name
#elif defined(__x86_64__)
#define LANES     4
#define X86(name) _mm_##name
#else
#define LANES 4
#endif

/* Also makes one copy of a function for each constant argument, such as a depth. */
#define INLINE static inline __attribute__ ((always_inline))

typedef float    Floats __attribute__ ((vector_size (4 * LANES)));
typedef int32_t  Ints __attribute__ ((vector_size (4 * LANES)));
typedef uint16_t Shorts __attribute__ ((vector_size (2 * LANES)));
typedef uint8_t  Bytes __attribute__ ((vector_size (LANES)));

/* Calls @function with a constant depth as its first argument. */
#define FOR_DEPTH(depth, function, ...)                           \
  ((depth) == TW_DEPTH_8    ? function (TW_DEPTH_8, __VA_ARGS__)  \
   : (depth) == TW_DEPTH_16 ? function (TW_DEPTH_16, __VA_ARGS__) \
                            : function (TW_DEPTH_FLOAT, __VA_ARGS__))

INLINE Floats
splat (float value)
{
  return value - (Floats){ 0 };
}

INLINE Floats
load (const float *from)
{
  Floats value;

  memcpy (&value, from, sizeof value);
  return value;
}

INLINE void
store (float *to, Floats value)
{
  memcpy (to, &value, sizeof value);
}

INLINE Ints
load_ints (const int32_t *from)
{
  return (Ints) load ((const float *) from);
}

INLINE void
store_ints (int32_t *to, Ints value)
{
  store ((float *) to, (Floats) value);
}

/* load (@from + @shift), for a shift up to TW_SPAN and an aligned @from with two spans to read.
 * The widest loads would each straddle two cache lines, which costs more than a shuffle. */
INLINE Floats
load_shifted (const float *from, int shift)
{
#if LANES == 16
  Ints places = (Ints){ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 } + shift;

  return _mm512_permutex2var_ps (load (from), (__m512i) places, load (from + LANES));
#else
  return load (from + shift);
#endif
}

/* first, first + 1, first + 2, ... */
INLINE Floats
count_from (int first)
{
  static const float steps[TW_SPAN] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };

  return load (steps) + (float) first;
}

INLINE Floats
to_floats (Ints value)
{
  return __builtin_convertvector(value, Floats);
}

/* Rounds toward zero. */
INLINE Ints
to_ints (Floats value)
{
  return __builtin_convertvector(value, Ints);
}

INLINE Floats
choose (Ints condition, Floats yes, Floats no)
{
  return (Floats) ((condition & (Ints) yes) | (~condition & (Ints) no));
}

/* Gives @b where either is NaN. */
INLINE Floats
lesser (Floats a, Floats b)
{
#ifdef X86
  return X86 (min_ps) (a, b);
#else
  return choose (a < b, a, b);
#endif
}

/* Gives @b where either is NaN. */
INLINE Floats
greater (Floats a, Floats b)
{
#ifdef X86
  return X86 (max_ps) (a, b);
#else
  return choose (a > b, a, b);
#endif
}

/* Gives @low for NaN. */
INLINE Floats
clamp (Floats value, float low, float high)
{
  return lesser (greater (value, splat (low)), splat (high));
}

INLINE Floats
magnitude (Floats value)
{
  return (Floats) ((Ints) value & INT32_MAX);
}

INLINE Floats
square_root (Floats value)
{
#ifdef X86
  return X86 (sqrt_ps) (value);
#else
  for (int i = 0; i < LANES; i++)
    value[i] = __builtin_sqrtf (value[i]);
  return value;
#endif
}

/* @a / @b, and 0 where @b is not above 0. */
INLINE Floats
ratio (Floats a, Floats b)
{
  return choose (b > 0, a / b, splat (0));
}

INLINE Floats
mix (Floats from, Floats to, Floats share)
{
  return from + (to - from) * share;
}

/* 3t² - 2t³ */
INLINE Floats
smoothstep (Floats t)
{
  return t * t * (3 - 2 * t);
}

/* Whether @condition holds in any lane. */
INLINE bool
any (Ints condition)
{
#if LANES == 16
  return _mm512_movepi32_mask ((__m512i) condition) != 0;
#elif defined(X86)
  return X86 (movemask_ps) ((Floats) condition) != 0;
#else
  return (condition[0] | condition[1] | condition[2] | condition[3]) != 0;
#endif
}

/* Samples @index and up of an 8-bit or 16-bit row. */
INLINE Ints
load_levels (TwDepth depth, const void *row, ptrdiff_t index)
{
  const uint8_t *from = (const uint8_t *) row + index * tw_depth_bytes (depth);

#if LANES == 16
  return (Ints) (depth == TW_DEPTH_8
                     ? _mm512_cvtepu8_epi32 (_mm_loadu_si128 ((const void *) from))
                     : _mm512_cvtepu16_epi32 (_mm256_loadu_si256 ((const void *) from)));
#elif LANES == 8
  return (Ints) (depth == TW_DEPTH_8
                     ? _mm256_cvtepu8_epi32 (_mm_loadl_epi64 ((const void *) from))
                     : _mm256_cvtepu16_epi32 (_mm_loadu_si128 ((const void *) from)));
#else
  const uint16_t *wide = (const uint16_t *) from;

  return depth == TW_DEPTH_8 ? (Ints){ from[0], from[1], from[2], from[3] }
                             : (Ints){ wide[0], wide[1], wide[2], wide[3] };
#endif
}

/* Stores @levels, which must fit, as samples @index and up of an 8-bit or 16-bit row. */
INLINE void
store_levels (TwDepth depth, void *row, ptrdiff_t index, Ints levels)
{
  uint8_t *to = (uint8_t *) row + index * tw_depth_bytes (depth);

#if LANES == 16
  if (depth == TW_DEPTH_8)
    _mm_storeu_si128 ((void *) to, _mm512_cvtepi32_epi8 ((__m512i) levels));
  else
    _mm256_storeu_si256 ((void *) to, _mm512_cvtepi32_epi16 ((__m512i) levels));
#elif LANES == 8
  __m128i shorts = _mm_packus_epi32 (_mm256_castsi256_si128 ((__m256i) levels),
                                     _mm256_extracti128_si256 ((__m256i) levels, 1));

  if (depth == TW_DEPTH_8)
    _mm_storel_epi64 ((void *) to, _mm_packus_epi16 (shorts, shorts));
  else
    _mm_storeu_si128 ((void *) to, shorts);
#else
  Shorts shorts = __builtin_convertvector(levels, Shorts);
  Bytes  bytes = __builtin_convertvector(shorts, Bytes);

  if (depth == TW_DEPTH_8)
    memcpy (to, &bytes, sizeof bytes);
  else
    memcpy (to, &shorts, sizeof shorts);
#endif
}

/* Stored floats are held to 0..1 and NaN reads as 0, so that one bad texel cannot spread. */
INLINE Floats
hold_to_range (Floats stored)
{
  return clamp (stored, 0, 1);
}

/* Samples @index and up of a row at any depth. */
INLINE Floats
load_samples (TwDepth depth, const void *row, ptrdiff_t index)
{
  if (depth == TW_DEPTH_FLOAT)
    return hold_to_range (load ((const float *) row + index));
  return to_floats (load_levels (depth, row, index));
}

/* The same, but floats are working values in any unit, and are taken as they are. */
INLINE Floats
load_any (TwDepth depth, const void *row, ptrdiff_t index)
{
  return depth == TW_DEPTH_FLOAT ? load ((const float *) row + index)
                                 : load_samples (depth, row, index);
}

/* Floats @index and up of @plane, where a NULL plane is all zero. */
INLINE Floats
load_or_zero (const float *plane, ptrdiff_t index)
{
  return plane ? load (plane + index) : splat (0);
}

/* The sum, in order, of floats @index and up of @n planes. */
INLINE Floats
load_sum (const float *const *planes, int n, ptrdiff_t index)
{
  Floats total = splat (0);

  for (int i = 0; i < n; i++)
    total += load (planes[i] + index);
  return total;
}
