core_tests = [
  'atari-image',
  'bounce',
  'chart',
  'condition',
  'debugger-play',
  'debugger-steps',
  'debugger-trips',
  'direction',
  'event-log',
  'examples',
  'file-kind',
  'grid',
  'ink',
  'maze-scale',
  'maze-text',
  'pattern',
  'image',
  'reading',
  'rule',
  'saving',
  'scene',
  'scene-file',
  'search',
  'simulation',
  'story',
  'system',
  'table',
  'table-basic',
  'table-csv',
  'timeline',
  'watch',
]
if not is_windows
  core_tests += 'saving-unix'
endif

foreach name : core_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
    timeout: 120,
  )
endforeach
