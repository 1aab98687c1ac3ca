foreach name : ['exercise-judges', 'exercise-keys', 'practice-topics']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'exercises',
    timeout: 120,
  )
endforeach
