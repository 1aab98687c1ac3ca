programs = get_option('gui') ? [carom_cli, carom] : [carom_cli]
program_paths = []
foreach program : programs
  program_paths += program.full_path()
endforeach

project_checks = {
  'docs': {},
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
    'headers': {'args': [meson.project_build_root(), cc.cmd_array()]},
    'dist': {'timeout': 900, 'priority': 1, 'suite': ['project', 'slow']},
  }
endif

if get_option('default_library') != 'static'
  project_checks += {
    'exports': {'args': [libcarom.full_path()], 'depends': libcarom},
    'install': {
      'args': [
        meson.project_build_root(),
        get_option('prefix') / get_option('libdir'),
        cc.cmd_array(),
      ],
      'depends': [libcarom, programs],
    },
  }
endif

foreach name, options : project_checks
  test(name, find_program('test-' + name),
    env: test_env,
    protocol: 'tap',
    kwargs: {'suite': 'project'} + options,
  )
endforeach

foreach folder, options : {'po': xgettext_args, 'data/lessons/po': course_xgettext_args}
  test('translations in ' + folder, find_program('test-translations'),
    args: [folder, options],
    protocol: 'tap',
    suite: 'project',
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
