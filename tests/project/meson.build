programs = get_option('gui') ? [carom_cli, carom] : [carom_cli]
program_paths = []
foreach program : programs
  program_paths += program.full_path()
endforeach

project_checks = {
  'includes': {},
  'potfiles': {},
  'cli-libraries': {'args': [carom_cli.full_path()], 'depends': carom_cli},
  'man': {'args': program_paths, 'depends': programs},
}

if get_option('gui')
  project_checks += {
    'desktop': {
      'args': [
        meson.project_version(),
        desktop_file.full_path(),
        metainfo_file.full_path(),
        mime_file.full_path(),
      ],
      'depends': [desktop_file, metainfo_file, mime_file],
    },
  }
endif

# It makes a build of its own, which a sanitizer's run would only repeat.
if get_option('gui') and get_option('b_sanitize') == 'none'
  project_checks += {'dist': {'timeout': 900, 'priority': 1}}
endif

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
      'depends': [libcarom, programs],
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

# test-install builds the examples as a user would. These targets show them to the lint.
foreach name : ['example', 'example-aim']
  executable(name, name + '.c',
    include_directories: [root_include, include_directories('../../core')],
    link_with: libcarom,
    dependencies: gio_dep,
  )
endforeach
