predict_sources = files(
  'mistakes.c',
  'predict-collision.c',
  'predict-figure.c',
  'predict-flight.c',
  'prompt.c',
)
