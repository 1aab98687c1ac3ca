# How many inputs each target gets in the short run: some seconds' worth.
fuzz_runs = {
  'answers': 20000,
  'atari': 500,
  'condition': 20000,
  'lesson': 500,
  'maze': 2000,
  'number': 50000,
  'program': 5000,
  'scene': 2000,
  'table': 5000,
  'typed': 3000,
  'zip': 5000,
}

fuzz_sources = ['target.c']
foreach name, runs : fuzz_runs
  fuzz_sources += 'fuzz-' + name + '.c'
endforeach

fuzz_lib = static_library('carom-fuzz', fuzz_sources, 'fuzzer.c',
  c_args: '-DCAROM_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
)

if not get_option('fuzzer')
  test('fuzz-seeds',
    executable('test-seeds', 'test-seeds.c', link_with: fuzz_lib, dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
  subdir_done()
endif

fuzzer = executable('fuzzer',
  link_whole: fuzz_lib,
  link_args: '-fsanitize=fuzzer',
  dependencies: core_dep,
)

foreach name, runs : fuzz_runs
  test('fuzz-' + name, find_program('test-briefly'),
    args: [fuzzer, name, runs.to_string()],
    env: test_env,
    suite: 'fuzz',
    timeout: 600,
  )
endforeach
