carom_cli = executable('carom-cli',
  'cli/calc-answer.c',
  'cli/calc.c',
  'cli/command.c',
  'cli/fates.c',
  'cli/inputs.c',
  'cli/main.c',
  'cli/mark.c',
  'cli/maze.c',
  'cli/render.c',
  'cli/save.c',
  'cli/scene-options.c',
  'cli/table.c',
  'cli/trace.c',
  'cli/worksheet.c',
  dependencies: paint_dep,
  install: true,
)

if not get_option('gui')
  subdir_done()
endif

# All but main(), so that the tests can drive the real window.
app_lib = static_library('carom-app',
  'application.c',
  'chooser.c',
  'dialogs.c',
  'document.c',
  'event-export.c',
  'exchange.c',
  'handouts.c',
  'homework-window.c',
  'keys.c',
  'lesson-author.c',
  'lesson-menu.c',
  'lesson-player.c',
  'lessons.c',
  'marks-window.c',
  'pages.c',
  'presenter.c',
  'printing.c',
  'window.c',
  'worksheet-dialog.c',
  gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'carom_app'),
  include_directories: root_include,
  dependencies: ui_deps,
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: ui_dep)

carom = executable('carom', 'main.c', dependencies: app_dep, install: true)
