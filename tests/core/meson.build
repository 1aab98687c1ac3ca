core_tests = [
  'bounce',
  'chart',
  'condition',
  'debugger-play',
  'debugger-steps',
  'debugger-trips',
  'direction',
  'event-log',
  'examples',
  'maze-text',
  'pattern',
  'reading',
  'rule',
  'saving',
  'scene',
  'scene-file',
  'search',
  'simulation',
  'story',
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
