foreach name : ['dragging', 'figure', 'figure-store', 'kinds', 'mistakes', 'reasons', 'working']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'figures',
  )
endforeach
