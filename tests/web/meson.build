print_answers = executable('print-answers', 'print-answers.c', dependencies: support_dep)

if import('python').find_installation('/usr/bin/python3', modules: ['selenium'], required: false).found()
  test('web-page', find_program('test-web-page'),
    args: [carom_cli, print_answers],
    env: test_env,
    protocol: 'tap',
    suite: ['homework', 'slow'],
    timeout: 180,
  )
endif
