foreach program : get_option('gui') ? ['carom', 'carom-cli'] : ['carom-cli']
  install_man(
    configure_file(
      input: program + '.1.in',
      output: '@BASENAME@',
      configuration: {'version': meson.project_version()},
    ),
  )
endforeach
