foreach name : ['print', 'slips', 'worksheets']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, paint_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'print',
    timeout: 120,
  )
endforeach
