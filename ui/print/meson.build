print_sources = files(
  'arena-still.c',
  'artwork.c',
  'bounce-still.c',
  'figure-artwork.c',
  'flight-still.c',
  'paragraph.c',
  'scene-artwork.c',
  'strip-artwork.c',
  'worksheet-row.c',
  'worksheet.c',
)
