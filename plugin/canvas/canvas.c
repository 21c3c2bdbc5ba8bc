#include "canvas/canvas.h"

#include "base/error.h"
#include "base/intl.h"
#include "canvas/host.h"
#include "stack/store.h"
#include "stack/swatch.h"
#include "wire/parasite.h"
#include "wire/pixels.h"

#define PACKED_PARASITE "terraweight-packed"

struct _TwCanvas
{
  TwScene     scene;
  TwImageHost host;
  gint32      drawable;
  TwStack    *stack;     /* or else: */
  TwPixels   *pixels;    /* the map owns them */
  TwLook     *look;      /* once it was asked for */
  TwUsage     automatic; /* what it opened with */
  TwUndo     *undo;      /* during a commit */
  gboolean    is_picture;
};

TwChannelSet
tw_layer_recall_channels (gint32 layer)
{
  g_auto (TwNote) note = tw_note_recall (layer, PACKED_PARASITE);

  return note.channels & TW_CHANNELS_RGBA;
}

void
tw_layer_remember_channels (gint32 layer, TwChannelSet letters)
{
  tw_note_write (layer, PACKED_PARASITE, &(TwNote){ .channels = letters });
}

/* Only alpha is ever in doubt. Decided afresh each time, painting could turn it on or off. */
static void
remember_channels (TwCanvas *canvas)
{
  TwChannelSet letters = canvas->automatic.channels | canvas->scene.usage.channels;

  if (!canvas->stack && !canvas->is_picture
      && canvas->scene.map->shape.channels & TW_CHANNEL (TW_ALPHA) && !canvas->scene.usage.ambiguous
      && letters != tw_layer_recall_channels (canvas->drawable))
    tw_layer_remember_channels (canvas->drawable, letters);
}

static gboolean
open_drawable (TwCanvas *canvas, GError **error)
{
  TwScene *scene = &canvas->scene;

  canvas->pixels = tw_pixels_open (canvas->drawable, NULL, error);
  if (!canvas->pixels)
    return FALSE;
  scene->map = tw_pixels_to_map (canvas->pixels, &canvas->undo);
  gimp_drawable_offsets (canvas->drawable, &scene->offset_x, &scene->offset_y);
  return tw_usage_decide (scene->map,
                          tw_layer_recall_channels (canvas->drawable) & scene->map->shape.channels,
                          0, &canvas->automatic, error);
}

static gboolean
open_stack (TwCanvas *canvas, GError **error)
{
  canvas->stack = tw_stack_open (canvas->drawable, error);
  if (!canvas->stack)
    return FALSE;
  canvas->scene.map = tw_stack_to_map (canvas->stack, &canvas->undo);
  canvas->scene.materials = (const char *const *) canvas->stack->names;
  canvas->scene.is_stack = TRUE;
  canvas->automatic.channels = canvas->stack->shape.channels;
  return TRUE;
}

TwCanvas *
tw_canvas_open (gint32 drawable, GError **error)
{
  g_autoptr (TwCanvas) canvas = g_new0 (TwCanvas, 1);
  gint32               group = tw_stack_find (drawable);

  canvas->drawable = group != -1 ? group : drawable;
  if (!(group != -1 ? open_stack : open_drawable) (canvas, error))
    return NULL;
  canvas->host = tw_image_host_new (gimp_item_get_image (drawable), canvas->drawable);
  canvas->scene.usage = canvas->automatic;
  tw_canvas_reload_selection (canvas);
  return g_steal_pointer (&canvas);
}

TwCanvas *
tw_canvas_open_to_edit (gint32 drawable, GError **error)
{
  g_autoptr (TwCanvas) canvas = tw_canvas_open (drawable, error);

  return canvas && tw_canvas_check_unlocked (canvas, error) ? g_steal_pointer (&canvas) : NULL;
}

static void
free_look (TwLook *look)
{
  for (int i = 0; i < TW_MAX_MATERIALS; i++)
    g_clear_pointer (&look->swatches[i].texture, tw_map_unref);
  g_clear_pointer (&look->ground.texture, tw_map_unref);
  g_free (look);
}

void
tw_canvas_free (TwCanvas *canvas)
{
  g_clear_pointer (&canvas->look, free_look);
  g_clear_pointer (&canvas->scene.map, tw_map_unref);
  g_clear_pointer (&canvas->scene.selection, tw_map_unref);
  g_clear_pointer (&canvas->stack, tw_stack_free);
  g_free (canvas);
}

gint32
tw_canvas_get_image (const TwCanvas *canvas)
{
  return canvas->host.image;
}

gint32
tw_canvas_get_drawable (const TwCanvas *canvas)
{
  return canvas->drawable;
}

TwScene *
tw_canvas_get_scene (TwCanvas *canvas)
{
  return &canvas->scene;
}

gboolean
tw_canvas_use_channels (TwCanvas *canvas, TwChannelSet letters, GError **error)
{
  if (letters != TW_CHANNELS_AUTO && !canvas->scene.is_stack)
    return tw_usage_decide (canvas->scene.map, letters, 0, &canvas->scene.usage, error);
  canvas->scene.usage = canvas->automatic;
  return TRUE;
}

void
tw_canvas_treat_as_picture (TwCanvas *canvas)
{
  canvas->is_picture = TRUE;
}

static TwLook *
read_look (const TwCanvas *canvas)
{
  const TwStack *stack = canvas->stack;
  TwLook        *look = g_new (TwLook, 1);

  *look = tw_look_new (canvas->scene.materials);
  if (!stack && tw_channels_count (canvas->automatic.channels) == 1)
    look->view = TW_VIEW_VALUES;
  for (int i = 0; stack && i < stack->count; i++)
    look->swatches[stack->materials[i].channel] = tw_swatch_read (stack->materials[i].layer);
  if (stack && stack->ground != -1)
    look->ground = tw_swatch_read (stack->ground);
  return look;
}

TwLook
tw_canvas_get_look (TwCanvas *canvas)
{
  if (!canvas->look)
    canvas->look = read_look (canvas);
  return *canvas->look;
}

TwStack *
tw_canvas_get_stack (TwCanvas *canvas)
{
  return canvas->stack;
}

TwHost *
tw_canvas_get_host (TwCanvas *canvas)
{
  return &canvas->host.host;
}

gboolean
tw_canvas_check (TwCanvas *canvas, GError **error)
{
  return canvas->stack ? tw_stack_refresh (canvas->stack, error)
                       : tw_pixels_check (canvas->pixels, error);
}

gboolean
tw_canvas_check_unlocked (TwCanvas *canvas, GError **error)
{
  return canvas->stack ? tw_stack_check_unlocked (canvas->stack, error)
                       : tw_drawable_check_unlocked (canvas->drawable, error)
                             && tw_drawable_check_components (canvas->drawable, error);
}

/* @rect of the map, in pixels of the image. */
static TwRect
place_in_image (const TwScene *scene, TwRect rect)
{
  return (TwRect){ rect.x + scene->offset_x, rect.y + scene->offset_y, rect.width, rect.height };
}

void
tw_canvas_reload_selection (TwCanvas *canvas)
{
  TwScene *scene = &canvas->scene;
  gint32   image = tw_canvas_get_image (canvas);
  TwRect   window = place_in_image (scene, tw_map_get_bounds (scene->map));
  gboolean any = FALSE;
  int      left, top, right, bottom;

  g_clear_pointer (&scene->selection, tw_map_unref);
  /* Of a new image, GIMP finds the bounds several times more slowly than that there are none. */
  if (gimp_selection_is_empty (image)
      || !gimp_selection_bounds (image, &any, &left, &top, &right, &bottom) || !any)
    return;
  scene->selection =
      tw_pixels_to_map (tw_pixels_open (gimp_image_get_selection (image), &window, NULL), NULL);
  scene->selection_bounds = tw_rect_intersect (
      tw_rect_from_edges (left - window.x, top - window.y, right - window.x, bottom - window.y),
      tw_map_get_bounds (scene->map));
}

gboolean
tw_canvas_run_script (TwCanvas *canvas, TwScript *script, TwProgress *progress, GError **error)
{
  if (canvas->stack)
    canvas->stack->holds_masks = TRUE;
  return tw_script_run (script, &canvas->scene, tw_canvas_get_host (canvas), progress, error);
}

gboolean
tw_canvas_commit (TwCanvas *canvas, GError **error)
{
  TwRect changed = tw_map_get_changed (canvas->scene.map);

  if (tw_rect_is_empty (changed))
    return TRUE;
  if (!tw_canvas_check (canvas, error) || !tw_canvas_check_unlocked (canvas, error))
    return FALSE;

  canvas->undo =
      tw_undo_begin (tw_canvas_get_image (canvas), place_in_image (&canvas->scene, changed));
  tw_map_commit (canvas->scene.map);
  remember_channels (canvas);
  g_clear_pointer (&canvas->undo, tw_undo_end);
  return TRUE;
}
