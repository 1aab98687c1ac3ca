scene_resources = gnome.compile_resources('scene-resources', 'scenes.gresource.xml',
  c_name: 'carom_scenes',
)
