scene_resources = gnome.compile_resources('scene-resources', 'scenes.gresource.xml',
  c_name: 'carom_scenes',
)

subdir('lessons')

subdir('man')

if get_option('gui')
  subdir('desktop')
  subdir('icons')
endif
