predict_sources = files(
  'mistakes.c',
  'predict-arena.c',
  'predict-collision.c',
  'predict-figure.c',
  'predict-flight.c',
  'prompt.c',
)
