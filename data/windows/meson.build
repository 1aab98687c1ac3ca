icon_pictures = []
foreach size : ['16', '24', '32', '48', '64', '256']
  icon_pictures += custom_target(
    input: '../icons' / app_id + '.svg',
    output: 'carom-@0@.png'.format(size),
    command: [find_program('rsvg-convert'), '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

# The largest stays a PNG.
icon = custom_target(
  input: icon_pictures,
  output: 'carom.ico',
  command: [
    find_program('icotool'), '--create', '--output', '@OUTPUT@',
    '@INPUT0@', '@INPUT1@', '@INPUT2@', '@INPUT3@', '@INPUT4@', '--raw', '@INPUT5@',
  ],
)

foreach name, description : {'carom': 'Carom', 'carom-cli': 'Carom on the command line'}
  script = configure_file(
    input: 'program.rc.in',
    output: name + '.rc',
    configuration: {
      'name': name,
      'description': description,
      'version': meson.project_version(),
      'numbers': ','.join(meson.project_version().split('.')),
    },
  )
  exe_resources += {
    name: import('windows').compile_resources(script,
      depend_files: 'carom.manifest',
      depends: icon,
      include_directories: include_directories('.'),
    ),
  }
endforeach
