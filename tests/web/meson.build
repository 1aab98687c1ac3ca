print_answers = executable('print-answers', 'print-answers.c', dependencies: support_dep)
answers_command = print_answers
if is_windows
  answers_command = configure_file(
    input: under_wine,
    output: 'print-answers',
    configuration: {'program': print_answers.full_path()},
  )
endif

if import('python').find_installation('/usr/bin/python3', modules: ['selenium'], required: false).found()
  test('web-page', find_program('test-web-page'),
    args: [cli_command, answers_command],
    depends: [carom_cli, print_answers],
    env: test_env,
    protocol: 'tap',
    suite: ['homework', 'slow'],
    timeout: 180,
  )
endif
