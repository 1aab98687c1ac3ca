foreach name : ['answers', 'hand-ins', 'homework-sets', 'likeness', 'marking', 'overrides']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'homework',
    timeout: 120,
  )
endforeach
