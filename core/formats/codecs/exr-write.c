#include "formats/codecs/exr-write.h"

#include "base/scratch.h"
#include "formats/codecs/bands.h"
#include "kernels/texels.h"

#include <libdeflate.h>

#define ZIP_CHUNK_HEIGHT 16

/* A grey image has only R. That is what Godot writes, and what Terrain3D reads. */
static const char channel_names[] = "RGBA";

typedef struct
{
  TwBandWriter  bands;
  exr_context_t context;
  exr_result_t  result;
} Writer;

static void
on_error (exr_const_context_t context, exr_result_t code, const char *message)
{
}

exr_context_initializer_t
tw_exr_get_settings (gconstpointer stream)
{
  exr_context_initializer_t settings = EXR_DEFAULT_CONTEXT_INITIALIZER;

  settings.error_handler_fn = on_error;
  settings.user_data = (gpointer) stream;
  return settings;
}

static int64_t
on_write (exr_const_context_t context, void *output, const void *from, uint64_t size,
          uint64_t offset, exr_stream_error_func_ptr_t fail)
{
  tw_output_seek (output, offset, SEEK_SET);
  return tw_output_write (output, from, size) ? (int64_t) size : -1;
}

static exr_result_t
write_header (exr_context_t context, TwShape shape)
{
  int          part;
  exr_result_t result = exr_add_part (context, NULL, EXR_STORAGE_SCANLINE, &part);

  if (!result)
    result = exr_initialize_required_attr_simple (context, part, shape.width, shape.height,
                                                  EXR_COMPRESSION_ZIP);
  TW_FOR_EACH_CHANNEL (channel, shape.channels)
    if (!result)
      result = exr_add_channel (context, part, (char[]){ channel_names[channel], '\0' },
                                EXR_PIXEL_FLOAT, EXR_PERCEPTUALLY_LINEAR, 1, 1);
  return result ? result : exr_write_header (context);
}

static void
point_at_planes (exr_encode_pipeline_t *encoder, const TwMap *image, TwRect band)
{
  for (int i = 0; i < encoder->channel_count; i++)
    {
      exr_coding_channel_info_t *info = &encoder->channels[i];
      int      channel = strchr (channel_names, info->channel_name[0]) - channel_names;
      TwTexels plane = { tw_scratch_alloc (sizeof (float) * band.width * band.height),
                         sizeof (float) * band.width, TW_CHANNEL (channel) };

      tw_map_read_texels (image, band, plane);
      info->encode_from_ptr = plane.data;
      info->user_pixel_stride = sizeof (float);
      info->user_line_stride = plane.stride;
    }
}

/* ZIP puts the even bytes before the odd ones, and stores each less the one before, around 128. */
static const guint8 *
predict (TwSlice plain)
{
  guint8 *sorted = tw_scratch_alloc (plain.size), *rests = tw_scratch_alloc (plain.size);

  tw_texel_kernels ()->split (TW_DEPTH_8, 2, plain.data,
                              (guint8 *[]){ sorted, sorted + plain.size / 2 },
                              (int) (plain.size / 2));
  rests[0] = sorted[0];
  for (gsize i = 1; i < plain.size; i++)
    rests[i] = sorted[i] - sorted[i - 1] + 128;
  return rests;
}

/* OpenEXR 3.1 would use zlib, which takes several times as long. A chunk that does not shrink is
 * stored plain. */
static TwSlice
compress_chunk (TwSlice plain)
{
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor (1);
  guint8                       *bytes = tw_scratch_alloc (plain.size);
  gsize                         size;

  if (!compressor)
    return (TwSlice){ 0 };
  size = libdeflate_zlib_compress (compressor, predict (plain), plain.size, bytes, plain.size - 1);
  libdeflate_free_compressor (compressor);
  return size > 0 ? (TwSlice){ bytes, size }
                  : (TwSlice){ memcpy (bytes, plain.data, plain.size), plain.size };
}

/* Gives no bytes on failure, which writing them then reports. */
static TwSlice
encode_band (TwBandWriter *bands, TwRect band)
{
  exr_context_t         context = ((Writer *) bands)->context;
  exr_encode_pipeline_t encoder = EXR_ENCODE_PIPELINE_INITIALIZER;
  exr_chunk_info_t      chunk;
  TwSlice               bytes = { 0 };

  if (exr_write_scanline_chunk_info (context, 0, band.y, &chunk)
      || exr_encoding_initialize (context, 0, &chunk, &encoder))
    return bytes;
  point_at_planes (&encoder, bands->image, band);
  if (!exr_encoding_choose_default_routines (context, 0, &encoder))
    {
      encoder.yield_until_ready_fn = NULL;
      encoder.compress_fn = NULL;
      encoder.write_fn = NULL;
      if (!exr_encoding_run (context, 0, &encoder))
        bytes = compress_chunk ((TwSlice){ encoder.packed_buffer, encoder.packed_bytes });
    }
  exr_encoding_destroy (context, &encoder);
  return bytes;
}

static gboolean
write_band (TwBandWriter *bands, TwRect band, TwSlice bytes)
{
  Writer *writer = (Writer *) bands;

  writer->result =
      bytes.data ? exr_write_scanline_chunk (writer->context, 0, band.y, bytes.data, bytes.size)
                 : EXR_ERR_OUT_OF_MEMORY;
  return !writer->result;
}

gboolean
tw_exr_write (const TwMap *image, TwOutput *output, GError **error)
{
  exr_context_initializer_t settings = tw_exr_get_settings (output);
  Writer       writer = { { image, output, ZIP_CHUNK_HEIGHT, FALSE, encode_band, write_band } };
  exr_result_t finished;

  settings.write_fn = on_write;
  writer.result = exr_start_write (&writer.context, "EXR", EXR_WRITE_FILE_DIRECTLY, &settings);
  if (!writer.result)
    writer.result = write_header (writer.context, image->shape);
  if (!writer.result)
    tw_bands_write (&writer.bands);
  finished = exr_finish (&writer.context);
  if (!writer.result)
    writer.result = finished;
  return !writer.result || tw_fail_unwritten (error, exr_get_default_error_message (writer.result));
}
