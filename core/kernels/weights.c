#include "kernels/weights.h"

#include "kernels/powers.h"

/* A sum below this is 0: dividing by it could overflow. */
#define LEAST_SUM 1e-30f

INLINE bool
rescale_planes (TwDepth depth, const uint8_t *const *samples, float *const *planes, int n,
                float *total, int count)
{
  const uint8_t *from[TW_MAX_MATERIALS]; /* local, so that stores cannot alias them */
  float         *to[TW_MAX_MATERIALS];
  Ints           left = { 0 };

  for (int c = 0; c < n; c++)
    {
      from[c] = samples ? samples[c] : (const uint8_t *) planes[c];
      to[c] = planes[c];
    }
  for (int i = 0; i < count; i += LANES)
    {
      Floats weights[TW_MAX_MATERIALS], sum = splat (0), wanted = load (total + i), scale;
      Ints   empty;

      for (int c = 0; c < n; c++)
        {
          weights[c] = load_any (depth, from[c], i);
          sum += weights[c];
        }
      empty = sum < LEAST_SUM;
      scale = choose (empty, splat (0), wanted / sum);
      for (int c = 0; c < n; c++)
        store (to[c] + i, weights[c] * scale);
      store (total + i, choose (empty, wanted, splat (0)));
      left |= empty & (wanted > 0);
    }
  return any (left);
}

static bool
rescale_from (TwDepth depth, const uint8_t *const *samples, float *const *weights, int n,
              float *total, int count)
{
  return n == 4 ? FOR_DEPTH (depth, rescale_planes, samples, weights, 4, total, count)
                : FOR_DEPTH (depth, rescale_planes, samples, weights, n, total, count);
}

static bool
rescale (float *const *weights, int n, float *total, int count)
{
  return rescale_from (TW_DEPTH_FLOAT, NULL, weights, n, total, count);
}

/* Finds the weakest weight that stays. Of those that equal it, the earlier ones stay. */
INLINE void
keep_so_many (int keep, float *const *weights, int n, int count)
{
  for (int i = 0; i < count; i += LANES)
    {
      Floats strongest[TW_MAX_MATERIALS];
      Ints   n_ties = { 0 }; /* that may still stay; a comparison that holds is -1 */

      for (int k = 0; k < keep; k++)
        strongest[k] = splat (0);
      for (int c = 0; c < n; c++)
        {
          Floats weight = load (weights[c] + i);

          for (int k = 0; k < keep; k++)
            {
              Floats rival = strongest[k];

              strongest[k] = greater (rival, weight);
              weight = lesser (rival, weight);
            }
        }
      for (int k = 0; k < keep; k++)
        n_ties -= strongest[k] == strongest[keep - 1];
      for (int c = 0; c < n; c++)
        {
          Floats weight = load (weights[c] + i);
          Ints   ties = (weight == strongest[keep - 1]) & (n_ties > 0);

          n_ties += ties;
          store (weights[c] + i, choose (ties | (weight > strongest[keep - 1]), weight, splat (0)));
        }
    }
}

/* Engines blend two to four materials, and with a constant count the list stays in registers. */
static void
keep_strongest (float *const *weights, int n, int keep, int count)
{
  if (keep >= n)
    return;
  if (keep == 2)
    keep_so_many (2, weights, n, count);
  else if (keep == 3)
    keep_so_many (3, weights, n, count);
  else if (keep == 4)
    keep_so_many (4, weights, n, count);
  else
    keep_so_many (keep, weights, n, count);
}

static void
power (float *const *weights, int n, float exponent, int count)
{
  for (int i = 0; i < count; i += LANES)
    {
      Floats strongest = splat (LEAST_SUM), per_strongest;

      for (int c = 0; c < n; c++)
        strongest = greater (strongest, load (weights[c] + i));
      per_strongest = 1 / strongest;
      for (int c = 0; c < n; c++)
        {
          Floats share = load (weights[c] + i) * per_strongest;

          if (exponent == 2)
            share *= share;
          else if (any (share > 0))
            share = choose (share > 0, exponential (logarithm (share) * exponent), splat (0));
          store (weights[c] + i, share);
        }
    }
}

const TwWeightKernels TW_THIS_BUILD (tw_weight_kernels) = { rescale, rescale_from, keep_strongest,
                                                            power };
