foreach name : ['angle-text', 'angles', 'fixed', 'machine', 'number', 'predicates', 'shapes']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'geometry',
  )
endforeach
