test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
}

subdir('support')
subdir('core')
subdir('edit')
subdir('geometry')
subdir('figures')
subdir('flight')
subdir('print')
subdir('teach')
subdir('cli')
subdir('project')
subdir('bench')
if get_option('gui')
  subdir('ui')
endif
