format_sources = files(
  'atari-picture.c',
  'bounce-keys.c',
  'csv-rows.c',
  'examples.c',
  'figure-keys.c',
  'file-kind.c',
  'flight-keys.c',
  'holds.c',
  'key-reader.c',
  'mark-keys.c',
  'maze-png.c',
  'maze-text.c',
  'picture-ending.c',
  'picture-walls.c',
  'picture.c',
  'pixbuf-picture.c',
  'scene-file.c',
  'table-basic.c',
  'table-c.c',
  'table-cells.c',
  'table-csv.c',
  'table-file.c',
  'table-layout.c',
  'trace.c',
)

format_deps = [
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  # libcsv has no pkg-config file.
  cc.find_library('csv', has_headers: 'csv.h'),
]
