catalog_sources = files(
  'bounce-kind.c',
  'examples.c',
  'flight-kinds.c',
  'scene-file.c',
  'simulation-kind.c',
)
