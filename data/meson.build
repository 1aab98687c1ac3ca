scene_resources = gnome.compile_resources('scene-resources', 'scenes.gresource.xml',
  c_name: 'carom_scenes',
)

program_resources = gnome.compile_resources('program-resources', 'programs.gresource.xml',
  c_name: 'carom_programs',
)

subdir('lessons')

subdir('man')

if get_option('gui')
  subdir('desktop')
  subdir('icons')
endif
