foreach name : ['arena-files', 'arena-handles', 'arena-rooms', 'arena-rule', 'arena-words']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'arena',
    timeout: 180,
  )
endforeach
