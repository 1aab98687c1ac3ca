scene_resources = gnome.compile_resources('scene-resources', 'scenes.gresource.xml',
  c_name: 'carom_scenes',
)

program_resources = gnome.compile_resources('program-resources', 'programs.gresource.xml',
  c_name: 'carom_programs',
)

subdir('lessons')

# What each program's .exe carries: its icon, version and manifest.
exe_resources = {'carom': [], 'carom-cli': []}

if is_windows
  subdir('windows')
  subdir_done()
endif

subdir('man')

if get_option('gui')
  subdir('desktop')
  subdir('icons')
endif
