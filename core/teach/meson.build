teach_sources = files(
  'mistakes.c',
  'predict-collision.c',
  'predict-figure.c',
  'predict-flight.c',
  'prompt.c',
)

teach_sources += files(
  'answer-words.c',
  'answers.c',
  'exercise-look-up.c',
  'exercise-map.c',
  'exercise-mask.c',
  'exercise-path.c',
  'exercise-repair.c',
  'exercise-shapes.c',
  'exercise.c',
  'marking-csv.c',
  'marking.c',
  'typed.c',
)

teach_sources += files(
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
teach_sources += lesson_resources
