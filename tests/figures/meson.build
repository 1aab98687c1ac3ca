foreach name : ['figure-store', 'dragging', 'mistakes', 'working']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'figures',
  )
endforeach
