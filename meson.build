project('carom', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
pkgconfig = import('pkgconfig')
cc = meson.get_compiler('c')

app_id = 'app.carom.Carom'
is_windows = host_machine.system() == 'windows'

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas'

config = configuration_data()
config.set_quoted('CAROM_APP_ID', app_id)
config.set_quoted('CAROM_VERSION', meson.project_version())
config.set_quoted('CAROM_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('CAROM_SCHEMA_DIR', schema_dir)
configure_file(output: 'config.h', configuration: config)

# The version macros hold the code to Debian 12, the oldest supported system.
add_project_arguments(
  '-DGETTEXT_PACKAGE="carom"',
  '-DG_LOG_DOMAIN="Carom"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

if get_option('fuzzer')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif
if get_option('b_sanitize').contains('undefined')
  add_project_arguments('-fsanitize=float-cast-overflow', '-fno-sanitize-recover=all', language: 'c')
endif

root_include = include_directories('.')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
math_dep = cc.find_library('m', required: false)

subdir('data')
subdir('core')
subdir('ui')
subdir('app')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
