foreach name : ['typed-forms', 'typed-properties']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
