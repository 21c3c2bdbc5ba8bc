/* The tile functions are deprecated in favour of GEGL buffers, which are built on them. */
#define GIMP_DISABLE_DEPRECATION_WARNINGS

#include "wire/pixels.h"

#include "base/error.h"
#include "base/intl.h"
#include "base/scratch.h"
#include "framework/procedure.h"
#include "map/texels.h"

#include <string.h>

/* A drawable that was found unchanged is trusted for this long, since asking takes longer than
 * moving a tile. The question guards against changes during a pause. None could guard a read under
 * way, as GIMP serves others between any two messages. */
#define TRUST_MICROSECONDS 20000

struct _TwPixels
{
  GimpDrawable *tiles;
  TwRect        bounds, window; /* in the image */
  TwShape       shape;
  GimpPrecision precision;
  gint64        checked_at;

  /* Only for samples that a map does not hold as they are. */
  const Babl *to_float, *from_float;
};

typedef struct
{
  TwStore   store;
  TwPixels *pixels;
  TwUndo  **undo;
} PixelStore;

GimpPrecision
tw_depth_to_precision (TwDepth depth)
{
  return depth == TW_DEPTH_8    ? GIMP_PRECISION_U8_GAMMA
         : depth == TW_DEPTH_16 ? GIMP_PRECISION_U16_GAMMA
                                : GIMP_PRECISION_FLOAT_GAMMA;
}

static void
convert_through_float (TwPixels *pixels, const char *format)
{
  babl_init ();
  pixels->to_float = babl_fish (babl_format (format), babl_format ("Y float"));
  pixels->from_float = babl_fish (babl_format ("Y float"), babl_format (format));
}

static void
choose_depth (TwPixels *pixels)
{
  pixels->shape.depth = TW_DEPTH_FLOAT;
  switch (pixels->precision)
    {
    case GIMP_PRECISION_U8_LINEAR:
    case GIMP_PRECISION_U8_GAMMA:
      pixels->shape.depth = TW_DEPTH_8;
      break;
    case GIMP_PRECISION_U16_LINEAR:
    case GIMP_PRECISION_U16_GAMMA:
      pixels->shape.depth = TW_DEPTH_16;
      break;
    case GIMP_PRECISION_U32_LINEAR:
    case GIMP_PRECISION_U32_GAMMA:
      convert_through_float (pixels, "Y u32");
      break;
    case GIMP_PRECISION_HALF_LINEAR:
    case GIMP_PRECISION_HALF_GAMMA:
      convert_through_float (pixels, "Y half");
      break;
    case GIMP_PRECISION_DOUBLE_LINEAR:
    case GIMP_PRECISION_DOUBLE_GAMMA:
      convert_through_float (pixels, "Y double");
      break;
    default:
      break;
    }
}

TwPixels *
tw_pixels_open (gint32 drawable, const TwRect *window, GError **error)
{
  TwPixels *pixels;
  TwRect    bounds;

  if (!tw_drawable_check_exists (drawable, error))
    return NULL;
  bounds = tw_drawable_get_bounds (drawable);
  window = window ? window : &bounds;
  if (!tw_map_check_size (window->width, window->height, error))
    return NULL;

  pixels = g_new0 (TwPixels, 1);
  pixels->tiles = gimp_drawable_get (drawable);
  pixels->bounds = bounds;
  pixels->window = *window;
  pixels->precision = gimp_image_get_precision (gimp_item_get_image (drawable));
  pixels->shape.width = window->width;
  pixels->shape.height = window->height;
  pixels->shape.channels = tw_channels_of_image ((gimp_drawable_is_rgb (drawable) ? 3 : 1)
                                                 + (gimp_drawable_has_alpha (drawable) ? 1 : 0));
  choose_depth (pixels);
  return pixels;
}

void
tw_pixels_free (TwPixels *pixels)
{
  gimp_drawable_detach (pixels->tiles);
  g_free (pixels);
}

TwShape
tw_pixels_get_shape (const TwPixels *pixels)
{
  return pixels->shape;
}

/* GIMP kills a plug-in that asks for a tile which is not what it was. */
static gboolean
has_same_tiles (const GimpDrawable *tiles)
{
  return gimp_item_is_valid (tiles->drawable_id)
         && gimp_drawable_width (tiles->drawable_id) == (int) tiles->width
         && gimp_drawable_height (tiles->drawable_id) == (int) tiles->height
         && gimp_drawable_bpp (tiles->drawable_id) == (int) tiles->bpp;
}

/* Trust ends with the call: our caller may change the drawable and call again at once. */
static gboolean
can_read (TwPixels *pixels)
{
  gint64 now = g_get_monotonic_time ();

  if (pixels->checked_at > MAX (now - TRUST_MICROSECONDS, tw_procedure_get_call_time ()))
    return TRUE;
  if (!has_same_tiles (pixels->tiles))
    return FALSE;
  pixels->checked_at = now;
  return TRUE;
}

gboolean
tw_pixels_check (const TwPixels *pixels, GError **error)
{
  gint32           drawable = pixels->tiles->drawable_id;
  g_autofree char *name = NULL;

  if (!tw_drawable_check_exists (drawable, error))
    return FALSE;
  if (has_same_tiles (pixels->tiles)
      && tw_rect_contains (tw_drawable_get_bounds (drawable), pixels->bounds)
      && gimp_image_get_precision (gimp_item_get_image (drawable)) == pixels->precision)
    return TRUE;
  name = gimp_item_get_name (drawable);
  return tw_fail (error, TW_ERROR_REFUSED,
                  _ ("The size, position, precision or channels of “%s” changed meanwhile."), name);
}

/* The part of a placement that lies in one of GIMP's tiles. */
typedef struct
{
  GimpTile *tile;
  TwRect    rect;  /* of the map */
  int       first; /* its first pixel among those of the tile */
} Piece;

static GArray *
cut_into_pieces (const TwPixels *pixels, TwPlacement placement)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  int     dx = placement.x + pixels->window.x - pixels->bounds.x;
  int     dy = placement.y + pixels->window.y - pixels->bounds.y;
  TwRect  whole = { -dx, -dy, pixels->bounds.width, pixels->bounds.height };
  TwRect  rect = tw_rect_intersect (placement.rect, whole);

  TW_FOR_EACH_RUN (down, whole.height, TW_EDGE_CLAMP, rect.y + dy, rect.height)
    TW_FOR_EACH_RUN (across, whole.width, TW_EDGE_CLAMP, rect.x + dx, rect.width)
      {
        GimpTile *tile = gimp_drawable_get_tile2 (pixels->tiles, FALSE, across.from, down.from);
        Piece     piece = { tile,
                            { rect.x + across.to, rect.y + down.to, across.length, down.length },
                            down.from % TW_TILE * tile->ewidth + across.from % TW_TILE };

        g_array_append_val (pieces, piece);
      }
  return pieces;
}

/* @piece within @samples, which are those of its whole tile at the depth of the map. */
static TwTexels
find_texels (const TwPixels *pixels, const Piece *piece, gpointer samples, TwChannelSet channels)
{
  gssize size = tw_channels_count (channels) * tw_depth_bytes (pixels->shape.depth);

  return (TwTexels){ (guint8 *) samples + piece->first * size, piece->tile->ewidth * size,
                     channels };
}

static int
count_samples (const TwPixels *pixels, const GimpTile *tile)
{
  return tile->ewidth * tile->eheight * tw_channels_count (pixels->shape.channels);
}

static float *
convert_to_floats (const TwPixels *pixels, const GimpTile *tile)
{
  float *floats = tw_scratch_new (float, count_samples (pixels, tile));

  babl_process (pixels->to_float, tile->data, floats, count_samples (pixels, tile));
  return floats;
}

void
tw_pixels_read (TwPixels *pixels, TwMap *map, TwPlacement placement)
{
  g_autoptr (GArray) pieces = cut_into_pieces (pixels, placement);

  if (!can_read (pixels))
    return;
  for (guint i = 0; i < pieces->len; i++)
    {
      g_auto (TwScratchMark) mark = tw_scratch_mark ();
      const Piece           *piece = &g_array_index (pieces, Piece, i);
      gpointer               samples;

      gimp_tile_ref (piece->tile);
      samples =
          pixels->to_float ? (gpointer) convert_to_floats (pixels, piece->tile) : piece->tile->data;
      tw_map_write_texels (map, piece->rect,
                           find_texels (pixels, piece, samples, placement.channels));
      gimp_tile_unref (piece->tile, FALSE);
    }
}

static void
convert_changed_samples (const TwPixels *pixels, const Piece *piece, const TwMap *map,
                         TwChannelSet channels)
{
  g_auto (TwScratchMark) mark = tw_scratch_mark ();
  int                    count = count_samples (pixels, piece->tile);
  gsize                  size = piece->tile->bpp / tw_channels_count (channels);
  const guint32         *before = (guint32 *) convert_to_floats (pixels, piece->tile);
  guint32               *after = tw_scratch_new (guint32, count);
  guint8                *converted = tw_scratch_alloc (count * size);

  memcpy (after, before, count * sizeof (float));
  tw_map_read_texels (map, piece->rect, find_texels (pixels, piece, after, channels));
  babl_process (pixels->from_float, after, converted, count);
  for (int i = 0; i < count; i++)
    if (after[i] != before[i])
      memcpy (piece->tile->data + i * size, converted + i * size, size);
}

void
tw_pixels_write (TwPixels *pixels, const TwMap *map, TwPlacement placement, TwUndo *undo)
{
  g_autoptr (GArray) pieces = cut_into_pieces (pixels, placement);

  if (undo)
    tw_undo_record (undo, pixels->tiles->drawable_id);
  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);
      GimpTile    *tile = piece->tile;

      if (pixels->to_float
          || piece->rect.width * piece->rect.height < (int) (tile->ewidth * tile->eheight))
        gimp_tile_ref (tile);
      else
        gimp_tile_ref_zero (tile);

      if (pixels->to_float)
        convert_changed_samples (pixels, piece, map, placement.channels);
      else
        tw_map_read_texels (map, piece->rect,
                            find_texels (pixels, piece, tile->data, placement.channels));
      gimp_tile_unref (tile, TRUE);
    }
}

static void
load (TwStore *store, TwMap *map, TwRect rect)
{
  tw_pixels_read (((PixelStore *) store)->pixels, map,
                  (TwPlacement){ rect, .channels = map->shape.channels });
}

static void
save (TwStore *store, const TwMap *map, TwRect rect)
{
  PixelStore *self = (PixelStore *) store;

  g_return_if_fail (*self->undo);
  tw_pixels_write (self->pixels, map, (TwPlacement){ rect, .channels = map->shape.channels },
                   *self->undo);
}

static void
free_store (TwStore *store)
{
  tw_pixels_free (((PixelStore *) store)->pixels);
  g_free (store);
}

TwMap *
tw_pixels_to_map (TwPixels *pixels, TwUndo **undo)
{
  PixelStore *store = g_new (PixelStore, 1);

  *store = (PixelStore){ { load, undo ? save : NULL, free_store }, pixels, undo };
  return tw_map_new_stored (pixels->shape, &store->store);
}

TwMap *
tw_drawable_read (gint32 drawable, GError **error)
{
  TwPixels *pixels = tw_pixels_open (drawable, NULL, error);

  return pixels ? tw_pixels_to_map (pixels, NULL) : NULL;
}

void
tw_drawable_fill (gint32 drawable, TwMap *map, TwChannelSet channels)
{
  g_autoptr (TwPixels) pixels = tw_pixels_open (drawable, NULL, NULL);

  g_return_if_fail (pixels);
  tw_map_fetch_all (map);
  tw_pixels_write (pixels, map, (TwPlacement){ tw_map_get_bounds (map), .channels = channels },
                   NULL);
  gimp_drawable_update (drawable, 0, 0, map->shape.width, map->shape.height);
}

gint32
tw_pixels_get_drawable (const TwPixels *pixels)
{
  return pixels->tiles->drawable_id;
}
