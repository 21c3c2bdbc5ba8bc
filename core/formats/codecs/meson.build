core_sources += files(
  'bands.c',
  'bitmap.c',
  'bmp.c',
  'codec.c',
  'dds-blocks.c',
  'dds.c',
  'deflate.c',
  'exr-write.c',
  'exr.c',
  'file-set.c',
  'image-file.c',
  'png-filters.c',
  'png-read.c',
  'png-write.c',
  'png.c',
  'raw.c',
  'samples.c',
  'tga.c',
  'tiff-stream.c',
  'tiff-write.c',
  'tiff.c',
)

core_libraries += [
  dependency('libdeflate', include_type: 'system'),
  dependency('libisal', include_type: 'system'),
  dependency('libpng', version: '>= 1.6', include_type: 'system'),
  dependency('libtiff-4', version: '>= 4.5', include_type: 'system'),
  # Only its C library is called, so the linker drops the C++ ones, which are slow to load.
  dependency('OpenEXR', version: '>= 3.1', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]
