foreach name : ['custom-rule', 'equivalence', 'examples', 'figure-programs', 'mistakes', 'nudge', 'record', 'sandbox']
  test('program-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      dependencies: support_dep,
      link_with: edit_support_lib,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'programs',
    timeout: 120,
  )
endforeach
