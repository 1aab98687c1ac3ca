if is_windows
  system_sources = files('windows-display.c', 'windows-hand-over.c', 'windows-types.c', 'windows.c')
  system_deps = [cc.find_library('ole32'), cc.find_library('uuid'), dependency('intl')]
else
  system_sources = files('unix.c')
  system_deps = []
endif
