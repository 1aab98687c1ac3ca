lesson_sources = files(
  'frozen-scene.c',
  'goal-changes.c',
  'goal-facts.c',
  'goal.c',
  'lesson-course.c',
  'lesson-file.c',
  'lesson-history.c',
  'lesson-rules.c',
  'lesson-scenes.c',
  'lesson-view.c',
  'lesson.c',
  'progress.c',
)
