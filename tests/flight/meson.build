foreach name : ['asteroid', 'workspace', 'conditions', 'miss', 'recording', 'ship', 'sprite', 'view']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'flight',
  )
endforeach

test('golden', find_program('test-golden'),
  args: executable('print-hashes', 'print-hashes.c', dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  suite: ['flight', 'slow'],
  timeout: 180,
)
