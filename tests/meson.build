test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
}

# Compiled into the build folder, so the system need not have it installed.
if get_option('test_locale') != ''
  test_locale = get_option('test_locale') + '.UTF-8'
  custom_target(
    output: test_locale,
    command: ['localedef', '-i', get_option('test_locale'), '-f', 'UTF-8', '@OUTPUT@'],
    build_by_default: true,
  )
  test_env += {'LOCPATH': meson.current_build_dir(), 'LC_ALL': test_locale, 'LANGUAGE': 'C'}
endif

# They abort, since their exit status of 1 would pass for carom-cli's refusal of bad input.
# A fatal warning is a trap, for which AddressSanitizer then prints the stack.
is_sanitized = get_option('b_sanitize') != 'none'
if is_sanitized
  test_env += {
    'ASAN_OPTIONS': 'abort_on_error=1:detect_stack_use_after_return=1:handle_sigtrap=1',
    'UBSAN_OPTIONS': 'abort_on_error=1:print_stacktrace=1',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
      meson.current_source_dir() / 'leaks.supp',
    ),
  }
endif

subdir('support')

# carom-cli, as a test that is a script runs it.
cli_command = carom_cli
if is_windows
  cli_command = configure_file(
    input: under_wine,
    output: 'carom-cli',
    configuration: {'program': carom_cli.full_path()},
  )
endif

subdir('fuzz')
if get_option('fuzzer')
  subdir_done()
endif
subdir('core')
subdir('edit')
subdir('programs')
subdir('geometry')
subdir('typed')
subdir('figures')
subdir('flight')
subdir('arena')
subdir('print')
subdir('exercises')
subdir('homework')
subdir('web')
subdir('lessons')
subdir('cli')
# The benchmarks and the project's checks are of the Linux build.
if not is_windows
  subdir('bench')
endif
if not is_sanitized and not is_windows
  subdir('project')
endif
if get_option('gui')
  subdir('ui')
endif
