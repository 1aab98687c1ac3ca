homework_sources = files(
  'answers-text.c',
  'answers.c',
  'file-tree.c',
  'hand-in.c',
  'homework-code.c',
  'homework.c',
  'likeness.c',
  'marking-checks.c',
  'marking-csv.c',
  'marking.c',
  'method.c',
  'overrides.c',
  'script.c',
)

homework_deps = [
  dependency('libzip', version: '>= 1.7', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
]
