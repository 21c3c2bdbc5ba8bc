/* Arithmetic across the @n weights of each texel. */

#pragma once

#include "kernels/cpu.h"

typedef struct
{
  /** Scales @weights to the sum @total. Where they are all 0, @total keeps what could not be
   * placed; elsewhere it becomes 0. Returns whether any is left. */
  bool (*rescale) (float *const *weights, int n, float *total, int count);

  /** The same for weights that are still @samples at @depth, unless that is NULL. */
  bool (*rescale_from) (TwDepth depth, const uint8_t *const *samples, float *const *weights, int n,
                        float *total, int count);

  /** Zeroes all but the @keep strongest. Ties go to the earlier plane. */
  void (*keep_strongest) (float *const *weights, int n, int keep, int count);

  /** Raises each weight, as a share of the strongest, to the power @exponent, which is above 0. */
  void (*power) (float *const *weights, int n, float exponent, int count);
} TwWeightKernels;

TW_DECLARE_KERNELS (TwWeightKernels, tw_weight_kernels)
