exercise_sources = files(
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
