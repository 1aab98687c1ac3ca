support_lib = static_library('carom-test-support',
  'arenas.c',
  'driver.c',
  'flights.c',
  'harness.c',
  'images.c',
  'pdf.c',
  'samples.c',
  'scene-files.c',
  'scripts.c',
  'subjects.c',
  is_windows ? 'system-windows.c' : 'system-unix.c',
  'tables.c',
  'zips.c',
  dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
)

support_dep = declare_dependency(link_with: support_lib, dependencies: core_dep)

under_wine = files('under-wine.in')
