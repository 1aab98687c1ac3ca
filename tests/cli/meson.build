cli_runner = static_library('carom-cli-runner', 'cli.c',
  dependencies: gio_dep,
  include_directories: root_include,
)

foreach name : ['arenas', 'calc', 'cases', 'check', 'commands', 'errors', 'flights', 'formats', 'gif', 'handouts', 'homework', 'locale', 'mark', 'programs']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      c_args: '-DCAROM_TEST_CC="@0@"'.format(is_windows ? 'cc' : ' '.join(cc.cmd_array())),
      link_with: cli_runner,
      dependencies: support_dep,
    ),
    depends: carom_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 120,
  )
endforeach

test('inputs', find_program('test-inputs'),
  args: cli_command,
  depends: carom_cli,
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
)

if import('python').find_installation('/usr/bin/python3', modules: ['pygame'], required: false).found()
  test('pygame', find_program('test-pygame'),
    args: cli_command,
    depends: carom_cli,
    env: test_env,
    suite: 'cli',
    timeout: 120,
  )
endif
