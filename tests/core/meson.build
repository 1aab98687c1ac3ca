core_tests = [
  'bounce',
  'chart',
  'condition',
  'direction',
  'event-log',
  'examples',
  'pattern',
  'rule',
  'search',
  'simulation',
  'table',
  'timeline',
  'watch',
]

foreach name : core_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
