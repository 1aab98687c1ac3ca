carom_cli = executable('carom-cli',
  'cli/calc.c',
  'cli/command.c',
  'cli/fates.c',
  'cli/inputs.c',
  'cli/main.c',
  'cli/mark.c',
  'cli/maze.c',
  'cli/program.c',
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

# The compiled copy is for the build tree alone. Installed, it would hide a school's overrides.
schema = files('../data' / app_id + '.gschema.xml')
compiled_schema = custom_target('schema',
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  depend_files: schema,
)
install_data(schema, install_dir: schema_dir, install_tag: 'runtime')
gnome.post_install(glib_compile_schemas: true)

# All but main(), so that the tests can drive the real window.
app_lib = static_library('carom-app',
  'application.c',
  'banner.c',
  'blank-screen.c',
  'busy-task.c',
  'clicker.c',
  'dialogs.c',
  'files/autosave.c',
  'files/chooser.c',
  'files/document-saving.c',
  'files/document.c',
  'files/export.c',
  'files/handouts.c',
  'files/import-export.c',
  'files/load.c',
  'files/printing.c',
  'files/recent.c',
  'files/recovery-file.c',
  'files/scene-document.c',
  'files/write-queue.c',
  'homework/homework-window.c',
  'homework/marks-window.c',
  'homework/worksheet-dialog.c',
  'lessons/goal-check.c',
  'lessons/lesson-author.c',
  'lessons/lesson-document.c',
  'lessons/lesson-host.c',
  'lessons/lesson-player.c',
  'lessons/lessons.c',
  'lessons/progress-store.c',
  'lessons/step-capture.c',
  'lessons/step-visit.c',
  'manual-window.c',
  'opening.c',
  'pages.c',
  'preferences.c',
  'presenter.c',
  'recovery-banner.c',
  'shortcuts-window.c',
  'software-renderer.c',
  'spoken-names.c',
  'welcome.c',
  'window.c',
  gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'carom_app'),
  gnome.compile_resources('manual-resources', '../docs/manual.gresource.xml',
    source_dir: '../docs',
    c_name: 'carom_manual',
  ),
  compiled_schema,
  include_directories: root_include,
  dependencies: ui_deps,
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: ui_dep)

carom = executable('carom', 'main.c', dependencies: app_dep, install: true)
