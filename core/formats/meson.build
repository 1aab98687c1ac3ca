format_sources = files(
  'arena-keys.c',
  'atari-image.c',
  'bounce-keys.c',
  'csv-rows.c',
  'figure-keys.c',
  'file-kind.c',
  'flight-keys.c',
  'image-ending.c',
  'image-walls.c',
  'image.c',
  'key-reader.c',
  'mark-keys.c',
  'maze-png.c',
  'maze-text.c',
  'pixbuf-image.c',
  'program-keys.c',
  'table-basic.c',
  'table-c.c',
  'table-cells.c',
  'table-columns.c',
  'table-csv.c',
  'table-file.c',
  'table-sheet.c',
  'table-transposed.c',
  'tape-text.c',
  'trace.c',
)

format_deps = [
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  # libcsv has no pkg-config file.
  cc.find_library('csv', has_headers: 'csv.h'),
]
