lesson_sources = files(
  'goal-changes.c',
  'goal-check.c',
  'goal-facts.c',
  'goal.c',
  'lesson-course.c',
  'lesson-file.c',
  'lesson-rules.c',
  'lesson-scenes.c',
  'lesson-view.c',
  'lesson.c',
  'progress.c',
)
