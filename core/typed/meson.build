typed_sources = files(
  'dialect.c',
  'lexemes.c',
  'sum.c',
  'typed-choice.c',
  'typed-direction.c',
  'typed-list.c',
  'typed-number.c',
  'words.c',
)
