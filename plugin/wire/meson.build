plugin_sources += files(
  'files.c',
  'items.c',
  'maps.c',
  'note.c',
  'parasite.c',
  'pixels.c',
  'undo.c',
  'waiting.c',
)
