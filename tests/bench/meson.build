benchmarks = {
  'fates': ['bench-fates.c', 'bare-loop.c'],
  'flight': ['bench-flight.c', 'trials.c'],
  'history': ['bench-history.c', 'trials.c'],
  'marking': ['bench-marking.c'],
}

foreach name, sources : benchmarks
  benchmark(name, executable('bench-' + name, sources, dependencies: support_dep),
    env: test_env,
    suite: 'core',
    timeout: 300,
    verbose: true,
  )
endforeach
