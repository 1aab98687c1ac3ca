teach_sources = files(
  'mistakes.c',
  'predict-collision.c',
  'predict-figure.c',
  'predict-flight.c',
  'prompt.c',
)

teach_sources += files(
  'exercise-look-up.c',
  'exercise-map.c',
  'exercise-mask.c',
  'exercise-path.c',
  'exercise-repair.c',
  'exercise-shapes.c',
  'exercise.c',
  'typed.c',
)
