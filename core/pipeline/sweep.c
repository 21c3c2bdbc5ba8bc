#include "pipeline/sweep.h"

#include "base/parallel.h"

/* Jobs per thread between two reports of progress: enough that waiting for the last costs little.
 */
#define BATCH_PER_THREAD 32

/* Fewer texels than this are done sooner than another thread wakes. */
#define WORTH_THREADS (2 * TW_TILE_AREA)

/* The rectangles in one block. Blocks are whole tiles, so jobs never write to the same one. */
typedef struct
{
  const TwRect *rects;
  int           n_rects;
  TwRect        bounds;
} Job;

typedef struct
{
  const TwWork *work;
  const Job    *jobs;
  int           count;
} Batch;

/* A margin is read again by each block that touches it, so wide margins want large blocks. */
static int
choose_block_side (int margin)
{
  return TW_TILE * (margin <= 16 ? 1 : margin <= 48 ? 2 : 4);
}

static int
compare_blocks (const TwRect *a, const TwRect *b, const int *side)
{
  int rows = a->y / *side - b->y / *side;

  return rows ? rows : a->x / *side - b->x / *side;
}

static GArray *
list_blocks (TwRect area, int side)
{
  TwRect  blocks = tw_rect_coarsen (area, side);
  GArray *rects = g_array_sized_new (FALSE, FALSE, sizeof (TwRect), blocks.width * blocks.height);

  for (int row = blocks.y; row < blocks.y + blocks.height; row++)
    for (int column = blocks.x; column < blocks.x + blocks.width; column++)
      g_array_append_vals (rects, &(TwRect){ column * side, row * side, side, side }, 1);
  return rects;
}

/* Aligned rectangles within the clip, block by block. */
static GArray *
list_rects (const TwSweep *sweep, int side)
{
  const TwWork *work = &sweep->work;
  TwRect  clip = work->stamp ? tw_rect_intersect (sweep->clip, work->stamp->bounds) : sweep->clip;
  GArray *rects =
      work->coverage ? tw_coverage_list_fresh (work->coverage) : list_blocks (clip, side);
  guint kept = 0;

  for (guint i = 0; i < rects->len; i++)
    {
      TwRect rect = tw_rect_intersect (g_array_index (rects, TwRect, i), clip);

      if (!tw_rect_is_empty (rect))
        g_array_index (rects, TwRect, kept++) = tw_rect_align (rect);
    }
  g_array_set_size (rects, kept);
  if (work->coverage && side > TW_TILE)
    g_array_sort_with_data (rects, (GCompareDataFunc) compare_blocks, &side);
  return rects;
}

static GArray *
list_jobs (const GArray *rects, int side)
{
  GArray *jobs = g_array_new (FALSE, FALSE, sizeof (Job));
  Job    *job = NULL;

  for (guint i = 0; i < rects->len; i++)
    {
      const TwRect *rect = &g_array_index (rects, TwRect, i);

      if (!job || compare_blocks (job->rects, rect, &side) != 0)
        {
          g_array_append_vals (jobs, &(Job){ rect }, 1);
          job = &g_array_index (jobs, Job, jobs->len - 1);
        }
      job->n_rects++;
      job->bounds = tw_rect_union (job->bounds, *rect);
    }
  return jobs;
}

static void
do_job (int index, gpointer data)
{
  const TwWork *work = ((const Batch *) data)->work;
  const Job    *job = &((const Batch *) data)->jobs[index];
  TwRect        tiles = tw_rect_coarsen (job->bounds, TW_TILE);

  /* Thin rectangles would each read their own margin. */
  if (work->plan->margin > 0)
    tw_work_do (work, job->bounds);
  else
    for (int i = 0; i < job->n_rects; i++)
      tw_work_do (work, job->rects[i]);

  for (int row = tiles.y; row < tiles.y + tiles.height; row++)
    for (int column = tiles.x; column < tiles.x + tiles.width; column++)
      {
        TwTile *tile = tw_map_get_tile (work->to, row * work->to->columns + column);

        if (tile->changed)
          tw_tile_compact (tile, work->plan->changes);
      }
}

static gboolean
continues (TwRect run, TwRect next)
{
  return next.y == run.y && next.height == run.height && next.x == run.x + run.width;
}

static void
do_batch (TwSweep *sweep, Batch batch)
{
  gint64 texels = 0;

  for (int i = 0; i < batch.count;)
    {
      /* A store loads a run of tiles faster than each by itself. */
      TwRect run = batch.jobs[i++].bounds;

      while (i < batch.count && continues (run, batch.jobs[i].bounds))
        run.width += batch.jobs[i++].bounds.width;
      tw_work_fetch (batch.work, run);
      sweep->done =
          tw_rect_union (sweep->done, tw_rect_intersect (run, tw_map_get_bounds (batch.work->to)));
      run = tw_rect_grow (run, batch.work->plan->margin);
      texels += (gint64) run.width * run.height;
    }

  if (texels >= WORTH_THREADS)
    tw_parallel_for_neighbours (batch.count, do_job, &batch);
  else
    for (int i = 0; i < batch.count; i++)
      do_job (i, &batch);
}

/* Drops the old tiles that no block from row @next_y on reads. */
static void
forget_above (const TwWork *work, int next_y)
{
  int margin = work->plan->margin;
  int top = work->plan->scene->edge == TW_EDGE_WRAP ? margin : 0;

  tw_map_forget (work->from, tw_rect_from_edges (0, top, work->from->shape.width, next_y - margin));
}

gboolean
tw_sweep_run (TwSweep *sweep, GError **error)
{
  int                side = choose_block_side (sweep->work.plan->margin);
  g_autoptr (GArray) rects = list_rects (sweep, side);
  g_autoptr (GArray) jobs = list_jobs (rects, side);
  int                count = (int) jobs->len;
  int                most = tw_parallel_get_threads () * BATCH_PER_THREAD * TW_TILE / side;

  for (int first = 0; first < count; first += most)
    {
      const Job *next = &g_array_index (jobs, Job, first);

      if (!tw_progress_report (sweep->progress, (double) first / count, error))
        return FALSE;
      if (sweep->forgets && first > 0)
        forget_above (&sweep->work, next->bounds.y / side * side);
      do_batch (sweep, (Batch){ &sweep->work, next, MIN (most, count - first) });
    }
  return TRUE;
}
