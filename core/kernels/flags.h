/* Picks out stored samples. A flag is a byte for each, 0 or 1. */

#pragma once

#include "kernels/cpu.h"

typedef struct
{
  /** Sets the flags of the samples in which @a and @b differ, by as little as a bit. */
  void (*mark_unequal) (TwDepth depth, const void *a, const void *b, uint8_t *flags, int count);

  /** Sets the flags of the @samples that are at full scale or above. */
  void (*mark_full) (TwDepth depth, const void *samples, uint8_t *flags, int count);

  /** Copies the samples whose flag is @flag. */
  void (*copy_where) (TwDepth depth, void *to, const void *from, const uint8_t *flags, uint8_t flag,
                      int count);
} TwFlagKernels;

TW_DECLARE_KERNELS (TwFlagKernels, tw_flag_kernels)
