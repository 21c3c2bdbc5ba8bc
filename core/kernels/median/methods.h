/* The ways to a median, among which median.c chooses. */

#pragma once

#include "kernels/median/median.h"
#include "kernels/samples.h"

#define tw_median_by_network        TW_THIS_BUILD (tw_median_by_network)
#define tw_median_by_merges         TW_THIS_BUILD (tw_median_by_merges)
#define tw_median_measure_merges    TW_THIS_BUILD (tw_median_measure_merges)
#define tw_median_by_histogram      TW_THIS_BUILD (tw_median_by_histogram)
#define tw_median_measure_histogram TW_THIS_BUILD (tw_median_measure_histogram)
#define tw_median_by_ranks          TW_THIS_BUILD (tw_median_by_ranks)
#define tw_median_measure_ranks     TW_THIS_BUILD (tw_median_measure_ranks)

#define MAX_NETWORK_RADIUS 4
#define MAX_MERGES_RADIUS  8

/** Does @job, whose radius is at most MAX_NETWORK_RADIUS. */
void tw_median_by_network (const TwMedianJob *job);

/** Does @job, whose radius is above MAX_NETWORK_RADIUS and at most MAX_MERGES_RADIUS. */
void tw_median_by_merges (const TwMedianJob *job, uint8_t *memory);

/** The bytes of memory that tw_median_by_merges() needs. */
size_t tw_median_measure_merges (const TwMedianJob *job);

/** Does @job, whose depth is 8 bits. Where a window holds its median several times, @places says
 * which of them is the middle sample, from 0. It is laid out like the result and may be NULL. */
void tw_median_by_histogram (const TwMedianJob *job, int32_t *places, uint8_t *memory);

/** The bytes of memory that tw_median_by_histogram() needs: a multiple of 64. */
size_t tw_median_measure_histogram (const TwMedianJob *job);

/** Does @job, whose depth is 16 bits or more. */
void tw_median_by_ranks (const TwMedianJob *job, uint8_t *memory);

/** The bytes of memory that tw_median_by_ranks() needs. */
size_t tw_median_measure_ranks (const TwMedianJob *job);

/** The samples of a window that come before its median, in sorted order. */
INLINE int
half_window (int radius)
{
  return 2 * radius * (radius + 1);
}

/** The part of @job that makes @width × @height samples of its result, from (@x, @y). */
INLINE TwMedianJob
crop_job (const TwMedianJob *job, int x, int y, int width, int height)
{
  TwMedianJob part = *job;

  part.from += (y * job->from_stride + x) * tw_depth_bytes (job->depth);
  part.to += (y * job->to_stride + x) * tw_depth_bytes (job->depth);
  part.width = width;
  part.height = height;
  return part;
}
