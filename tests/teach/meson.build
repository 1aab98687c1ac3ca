foreach name : ['lesson-course', 'lesson-file', 'lesson-goals']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'teach',
  )
endforeach
