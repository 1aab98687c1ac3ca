typed_sources = files(
  'dialect.c',
  'sum.c',
  'tokens.c',
  'typed-choice.c',
  'typed-direction.c',
  'typed-list.c',
  'typed-number.c',
  'words.c',
)
