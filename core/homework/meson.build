homework_sources = files(
  'answers.c',
  'homework-code.c',
  'homework.c',
  'marking-csv.c',
  'marking.c',
  'method.c',
)
