project('terraweight', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  # A fused multiply-add rounds once, so it would give other bytes on other processors.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wformat-security',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DTW_VERSION="@0@"'.format(meson.project_version()),
  '-DTW_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  language: 'c',
)

if get_option('fuzz')
  fuzz_ignored = meson.project_source_root() / 'tests/fuzz/ignored.txt'
  add_project_arguments('-fsanitize=fuzzer-no-link,address,undefined', '-fno-sanitize-recover=all',
    '-fsanitize-ignorelist=' + fuzz_ignored, '-fsanitize-coverage-ignorelist=' + fuzz_ignored,
    language: 'c',
  )
  add_project_link_arguments('-fsanitize=address,undefined', language: 'c')
endif

subdir('core')
subdir('cli')
if get_option('gimp')
  subdir('gegl-ops')
  subdir('plugin')
endif
subdir('po')
subdir('data')
if get_option('tests')
  subdir('tools/reference')
  subdir('tests')
elif get_option('bench')
  subdir('tests/support')
  subdir('tests/gimp/support')
endif
subdir('bench')
