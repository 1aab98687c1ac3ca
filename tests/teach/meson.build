names = [
  'answers',
  'exercise-judges',
  'exercise-keys',
  'lesson-course',
  'lesson-file',
  'lesson-goals',
  'marking',
]

foreach name : names
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'teach',
    timeout: 120,
  )
endforeach

test('languages',
  executable('test-languages', 'test-languages.c', dependencies: support_dep),
  depends: catalogues,
  env: test_env,
  protocol: 'tap',
  suite: 'teach',
  timeout: 120,
)
