catalog_sources = files(
  'arena-kind.c',
  'bounce-kind.c',
  'examples.c',
  'flight-kinds.c',
  'scene-file.c',
  'simulation-kind.c',
)
