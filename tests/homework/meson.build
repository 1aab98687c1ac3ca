foreach name : ['answers', 'homework-sets', 'marking']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'homework',
    timeout: 120,
  )
endforeach
