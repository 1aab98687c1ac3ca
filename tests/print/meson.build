test('print', executable('test-print', 'test-print.c', dependencies: [support_dep, paint_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'print',
  timeout: 120,
)
