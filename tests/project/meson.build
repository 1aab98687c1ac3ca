project_checks = {
  'includes': {},
  'potfiles': {},
  'cli-libraries': {'args': [carom_cli.full_path()], 'depends': carom_cli},
}

if get_option('default_library') != 'static'
  example_compiler = cc.cmd_array()
  if get_option('b_sanitize') != 'none'
    example_compiler += '-fsanitize=' + get_option('b_sanitize')
  endif

  project_checks += {
    'exports': {'args': [libcarom.full_path()], 'depends': libcarom},
    'install': {
      'args': [
        meson.project_build_root(),
        get_option('prefix') / get_option('libdir'),
        example_compiler,
      ],
      'depends': [libcarom, carom_cli, get_variable('carom', [])],
    },
  }
endif

foreach name, options : project_checks
  test(name, find_program('test-' + name),
    env: test_env,
    protocol: 'tap',
    suite: 'project',
    kwargs: options,
  )
endforeach

# test-install builds the example as a user would. This target shows it to the lint.
executable('example', 'example.c',
  include_directories: [root_include, include_directories('../../core')],
  link_with: libcarom,
  dependencies: gio_dep,
)
