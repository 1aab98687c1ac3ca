bench_lib = static_library('carom-bench',
  'bare-loop.c',
  'crowds.c',
  'gauges.c',
  'maze-alone.c',
  'trials.c',
  dependencies: paint_dep.partial_dependency(compile_args: true, includes: true),
)
bench_dep = declare_dependency(link_with: bench_lib, dependencies: support_dep)

benchmarks = [
  'arena',
  'fates',
  'figures',
  'flight',
  'gif',
  'growth',
  'history',
  'importing',
  'marking',
  'painting',
  'programs',
  'running',
  'slips',
  'worksheets',
]

foreach name : benchmarks
  benchmark(name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: [bench_dep, paint_dep]),
    env: test_env,
    timeout: 300,
    verbose: true,
  )
endforeach
