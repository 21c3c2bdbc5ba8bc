/* Runs a step over a buffer, block by block, holding only the tiles that are still needed. */

#include "gegl-ops/kind.h"
#include "pipeline/pass.h"

/* Up to this margin, a block is one tile, which stays in the cache from its load to its store. */
#define NARROW_MARGIN 16

gboolean
tw_task_plan_step (const TwTask *task, TwOutline *outline, GError **error)
{
  g_autoptr (TwPass) pass = tw_pass_new (task->settings, &task->scene, NULL, error);

  if (pass)
    outline->margin = tw_pass_get_margin (pass);
  return pass != NULL;
}

/* Drops the tiles that no block after @block reads. */
static void
forget_behind (const TwTask *task, TwRect block, int margin)
{
  TwRect  behind = { block.x - margin - TW_TILE, block.y - margin - TW_TILE, block.width + TW_TILE,
                     block.height + TW_TILE };
  TwShape shape = task->scene.map->shape;

  tw_map_forget (task->scene.map, behind);
  for (const TwParam *const *p = tw_step_class_list_params (((TwStep *) task->settings)->klass); *p;
       p++)
    {
      TwImage *image =
          (*p)->type == TW_PARAM_IMAGE ? TW_FIELD (TwImage *, *p, task->settings) : NULL;

      if (image && image->map->shape.width == shape.width
          && image->map->shape.height == shape.height)
        tw_map_forget (image->map, behind);
    }
}

static void
render_blocks (const TwTask *task, TwPass *pass, const TwOutline *outline, TwRect rect,
               GeglBuffer *output)
{
  g_autoptr (TwMap) result = tw_map_new_mirror (task->scene.map);
  int               side = outline->margin <= NARROW_MARGIN ? TW_TILE : 4 * TW_TILE;
  TwRect            blocks = tw_rect_coarsen (rect, side);

  for (int row = blocks.y; row < blocks.y + blocks.height; row++)
    for (int column = blocks.x; column < blocks.x + blocks.width; column++)
      {
        TwRect block = { column * side, row * side, side, side };
        TwRect part = tw_rect_intersect (block, rect);

        tw_pass_render (pass, result, part);
        tw_frame_write (&outline->frame, output, result, part);
        tw_map_forget (result, block);
        forget_behind (task, block, outline->margin);
      }
}

/* From GEGL's tiles of the input and the first aux pad straight to those of @output. */
static void
render_samples (const TwTask *task, TwPass *pass, const TwOutline *outline, TwRect rect,
                GeglBuffer *output)
{
  const TwInputs     *inputs = task->inputs;
  GeglRectangle       area = tw_frame_place (&outline->frame, rect);
  GeglBufferIterator *tiles = gegl_buffer_iterator_new (output, &area, 0, outline->frame.format,
                                                        GEGL_ACCESS_WRITE, GEGL_ABYSS_NONE, 3);

  for (int i = 0; i < 2; i++)
    {
      area = tw_frame_place (&inputs->frames[i], rect);
      gegl_buffer_iterator_add (tiles, inputs->buffers[i], &area, 0, inputs->frames[i].format,
                                GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
    }
  while (gegl_buffer_iterator_next (tiles))
    tw_pass_do_samples (pass, tiles->items[1].data, tiles->items[2].data, tiles->items[0].data,
                        tiles->length * babl_format_get_n_components (outline->frame.format));
}

void
tw_task_render_step (const TwTask *task, const TwOutline *outline, TwRect rect, GeglBuffer *output)
{
  g_autoptr (TwPass) pass = tw_pass_new (task->settings, &task->scene, NULL, NULL);

  g_return_if_fail (pass);
  if (tw_pass_can_do_samples (pass) && task->inputs->buffers[0] && task->inputs->buffers[1])
    render_samples (task, pass, outline, rect, output);
  else
    render_blocks (task, pass, outline, rect, output);
}
