kernel_sources = files(
  'bilinear.c',
  'blur.c',
  'dab.c',
  'flags.c',
  'masks.c',
  'paint.c',
  'planes.c',
  'resample.c',
  'settle.c',
  'splat.c',
  'texels.c',
  'weights.c',
)
subdir('filters')
subdir('median')
subdir('terrain')

kernel_flags = {'baseline': []}
if host_machine.cpu_family() == 'x86_64'
  kernel_flags += {
    'avx2': ['-mavx2'],
    'avx512': ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mprefer-vector-width=512'],
  }
endif

kernel_builds = []
foreach build, flags : kernel_flags
  kernel_builds += static_library('kernels-' + build, kernel_sources,
    include_directories: core_includes,
    c_args: flags + ['-DTW_BUILD=' + build],
    # With a sanitizer, unrolling them takes minutes.
    override_options: get_option('b_sanitize') == 'none' ? ['optimization=3'] : [],
    gnu_symbol_visibility: 'hidden',
  )
endforeach

core_sources += files('cpu.c')
