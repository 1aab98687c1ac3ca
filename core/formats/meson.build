format_sources = files(
  'bounce-keys.c',
  'examples.c',
  'key-reader.c',
  'maze-text.c',
  'scene-file.c',
  'trace.c',
)

format_deps = []
