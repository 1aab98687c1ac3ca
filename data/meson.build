scene_resources = gnome.compile_resources('scene-resources', 'scenes.gresource.xml',
  c_name: 'carom_scenes',
)

subdir('lessons')

if get_option('gui')
  install_data('icons' / app_id + '.svg',
    install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
  )
endif
