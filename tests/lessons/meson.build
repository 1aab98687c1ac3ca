names = ['course-goals', 'languages', 'lesson-course', 'lesson-file', 'lesson-goals', 'lesson-history', 'lesson-tasks', 'lesson-tools', 'progress', 'step-task']

foreach name : names
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    depends: catalogues,
    env: test_env,
    protocol: 'tap',
    suite: 'lessons',
    timeout: 120,
  )
endforeach
