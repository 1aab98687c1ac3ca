benchmark('history', executable('bench-history', 'bench-history.c', dependencies: support_dep),
  env: test_env,
  suite: 'core',
  timeout: 300,
  verbose: true,
)
