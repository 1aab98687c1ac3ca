lesson_resources = gnome.compile_resources('lesson-resources', 'lessons.gresource.xml',
  c_name: 'carom_lessons_data',
)

subdir('po')
