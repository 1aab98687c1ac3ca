edit_support_lib = static_library('carom-edit-support', 'plain-run.c', 'setups.c', 'waiting.c',
  dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
  link_with: support_lib,
)

edit_tests = [
  'cell-marks',
  'cell-uses',
  'edits',
  'fate-map',
  'fates',
  'forecast',
  'future',
  'ghosts',
  'mirror',
  'raster',
  'sketch',
  'undo',
  'wall-tool',
]

foreach name : edit_tests
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      dependencies: support_dep,
      link_with: edit_support_lib,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'edit',
  )
endforeach
