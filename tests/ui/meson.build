foreach name : ['ball-painter', 'bitmap', 'exercise-painter', 'flight-painter', 'paint', 'plot']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [paint_dep, support_dep]),
    protocol: 'tap',
    env: test_env,
    suite: 'ui',
    timeout: 120,
  )
endforeach

# The rest drive a window through X11. tests/windows/test-window does so under Wine.
if is_windows
  subdir_done()
endif

x11_dep = dependency('gtk4-x11', required: false, include_type: 'system')
can_drive = x11_dep.found()
foreach tool : ['xvfb-run', 'dbus-run-session', 'xdotool']
  can_drive = can_drive and find_program(tool, required: false).found()
endforeach
if not can_drive
  test('window', find_program('echo'),
    args: '1..0 # SKIP needs X11, xvfb-run, dbus-run-session and xdotool',
    protocol: 'tap',
    suite: 'ui',
  )
  subdir_done()
endif

with_display = find_program(meson.project_source_root() / 'build-aux/with-display')
driver_lib = static_library('driver', 'driver.c', 'excuses.c', 'fixture.c', 'places.c',
  c_args: '-DCAROM_PROGRAM="@0@"'.format(carom.full_path()),
  include_directories: root_include,
  dependencies: [ui_deps, x11_dep],
)
driver_dep = declare_dependency(
  link_with: [driver_lib, support_lib],
  dependencies: app_dep,
  compile_args: '-D_DEFAULT_SOURCE',
)

window_tests = [
  'arena',
  'bounce-page',
  'breakpoints',
  'clicker',
  'code-editor',
  'fate-map',
  'files',
  'first-sight',
  'flight',
  'geometry',
  'geometry-code',
  'geometry-goals',
  'handouts',
  'homework',
  'layouts',
  'leaving',
  'lesson-editor',
  'lessons',
  'manual',
  'marks',
  'maze-editor',
  'opening',
  'pages',
  'predict',
  'preferences',
  'present',
  'recovery',
  'renderer',
  'sounds',
  'stepping',
  'table-editor',
  'task-form',
  'tasks',
  'view',
]

# A cross-section, for the quick run: each page, and opening, editing and teaching.
quick_window_tests = [
  'arena',
  'bounce-page',
  'fate-map',
  'first-sight',
  'flight',
  'manual',
  'marks',
  'maze-editor',
  'opening',
  'pages',
  'renderer',
  'stepping',
  'tasks',
]
slow_ui = ['ui', 'slow']

foreach name : window_tests
  test('window-' + name, with_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    protocol: 'tap',
    env: test_env,
    suite: name in quick_window_tests ? 'ui' : slow_ui,
    timeout: 300,
  )
endforeach

# gettext translates only in a real locale, which the system need not have installed.
walk_locales = []
foreach locale : ['de_DE', 'es_ES']
  walk_locales += custom_target('walk-' + locale,
    output: locale + '.UTF-8',
    command: ['localedef', '-i', locale, '-f', 'UTF-8', '@OUTPUT@'],
  )
endforeach

legibility_lib = static_library('legibility', 'legibility.c', 'text-survey.c',
  include_directories: root_include,
  dependencies: ui_deps,
)
test('window-legibility-checks', with_display,
  args: executable('test-legibility-checks', 'test-legibility-checks.c',
    link_with: legibility_lib,
    dependencies: driver_dep,
  ),
  protocol: 'tap',
  env: test_env,
  suite: 'ui',
  timeout: 120,
)

test('window-text-scale', with_display,
  args: executable('test-text-scale', 'test-text-scale.c',
    link_with: legibility_lib,
    dependencies: driver_dep,
  ),
  protocol: 'tap',
  env: test_env,
  suite: 'ui',
  timeout: 120,
)

test('window-spoilers', with_display,
  args: executable('test-spoilers', 'test-spoilers.c', 'clues.c', 'secret.c',
    link_with: legibility_lib,
    dependencies: driver_dep,
  ),
  protocol: 'tap',
  env: test_env,
  suite: slow_ui,
  timeout: 300,
)

walk = executable('test-legibility', 'test-legibility.c', 'walk.c',
  'route-arena.c', 'route-editing.c', 'route-lessons.c', 'route-pages.c', 'route-windows.c',
  c_args: '-DCAROM_BUILD_DIR="@0@"'.format(meson.project_build_root()),
  link_with: legibility_lib,
  dependencies: driver_dep,
)
foreach language : ['en', 'de', 'es']
  foreach screen : ['plain', 'presented']
    test('window-legibility-@0@-@1@'.format(language, screen), with_display,
      args: [walk, '-r', '/' + language / screen],
      depends: [catalogues, walk_locales],
      protocol: 'tap',
      env: test_env,
      suite: [slow_ui, 'legibility'],
      timeout: 900,
    )
  endforeach
endforeach

xtest_dep = dependency('xtst', required: false, include_type: 'system')
if xtest_dep.found()
  hands_deps = [driver_dep, x11_dep, xtest_dep, dependency('x11', include_type: 'system')]

  test('window-keyboard', with_display,
    args: executable('test-keyboard', 'test-keyboard.c', 'hands.c', dependencies: hands_deps),
    protocol: 'tap',
    env: test_env,
    suite: slow_ui,
    timeout: 600,
  )

  test('window-repaint', with_display,
    args: executable('test-repaint', 'test-repaint.c', dependencies: hands_deps),
    protocol: 'tap',
    env: test_env,
    suite: slow_ui,
    timeout: 600,
  )

  lockstep_dep = declare_dependency(
    sources: ['lockstep.c', 'system-dialogs.c'],
    link_args: [
      '-Wl,--wrap=g_get_monotonic_time',
      '-Wl,--wrap=g_rand_new',
      '-Wl,--wrap=g_task_run_in_thread',
      '-Wl,--wrap=gdk_frame_clock_get_frame_time',
      '-Wl,--wrap=gtk_file_chooser_get_file',
      '-Wl,--wrap=gtk_native_dialog_show',
      '-Wl,--wrap=gtk_print_operation_run',
    ],
  )
  monkey = executable('test-monkey', 'test-monkey.c', 'monkey.c', 'hands.c',
    dependencies: [hands_deps, lockstep_dep],
  )

  test('window-monkey', with_display,
    args: [monkey, '--seed=1'],
    protocol: 'tap',
    env: test_env,
    suite: slow_ui,
    priority: 1,
    timeout: 1200,
  )

  test('window-monkey-briefly', with_display,
    args: [monkey, '--seed=2', '--moves=15'],
    protocol: 'tap',
    env: test_env,
    suite: 'ui',
    priority: 1,
    timeout: 300,
  )

  test('window-monkey-repeats', with_display,
    args: [files('test-monkey-repeats'), monkey],
    protocol: 'tap',
    env: test_env,
    suite: slow_ui,
    timeout: 600,
  )

  foreach name : ['frames', 'launch']
    benchmark(name, with_display,
      args: [
        executable('bench-' + name, 'bench-' + name + '.c', 'hands.c',
          dependencies: [hands_deps, bench_dep],
        ),
        carom,
      ],
      env: test_env,
      timeout: 600,
      verbose: true,
    )
  endforeach
endif

if import('python').find_installation('/usr/bin/python3', modules: ['pyatspi'], required: false).found()
  test('screen-reader', with_display,
    args: [files('test-screen-reader'), carom],
    env: test_env,
    suite: slow_ui,
    timeout: 300,
  )
endif

benchmark('window', with_display,
  args: executable('bench-window', 'bench-window.c', dependencies: [driver_dep, bench_dep]),
  env: test_env,
  timeout: 300,
  verbose: true,
)

run_target('screenshots',
  command: [
    with_display,
    executable('screenshot', 'screenshot.c', dependencies: driver_dep),
    meson.project_source_root() / 'docs',
  ],
  env: test_env,
)
