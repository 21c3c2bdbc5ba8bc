core_sources += files(
  'error.c',
  'intl.c',
  'linger.c',
  'names.c',
  'numbers.c',
  'parallel.c',
  'scratch.c',
)
