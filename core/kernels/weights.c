#include "kernels/weights.h"

#include "kernels/powers.h"

/* A sum below this is 0: dividing by it could overflow. */
#define LEAST_SUM 1e-30f

INLINE bool
rescale_planes (float *const *planes, int n, float *total, int count)
{
  float *weights[TW_MAX_MATERIALS]; /* local, so that stores cannot alias them */
  Ints   left = { 0 };

  memcpy (weights, planes, n * sizeof *planes);
  for (int i = 0; i < count; i += LANES)
    {
      Floats sum = load_sum ((const float *const *) weights, n, i), wanted = load (total + i);
      Ints   empty = sum < LEAST_SUM;
      Floats scale = choose (empty, splat (0), wanted / sum);

      for (int c = 0; c < n; c++)
        store (weights[c] + i, load (weights[c] + i) * scale);
      store (total + i, choose (empty, wanted, splat (0)));
      left |= empty & (wanted > 0);
    }
  return any (left);
}

static bool
rescale (float *const *weights, int n, float *total, int count)
{
  return n == 4 ? rescale_planes (weights, 4, total, count)
                : rescale_planes (weights, n, total, count);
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

const TwWeightKernels TW_THIS_BUILD (tw_weight_kernels) = { rescale, keep_strongest, power };
