test('print', executable('test-print', 'test-print.c', dependencies: [support_dep, paint_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'print',
  timeout: 120,
)

benchmark('worksheets',
  executable('bench-worksheets', 'bench-worksheets.c', dependencies: paint_dep),
  env: test_env,
  verbose: true,
)
