print_sources = files(
  'arena-still.c',
  'artwork.c',
  'bounce-still.c',
  'figure-artwork.c',
  'flight-still.c',
  'paper.c',
  'paragraph.c',
  'scene-artwork.c',
  'strip-artwork.c',
  'worksheet-key.c',
  'worksheet-row.c',
  'worksheet.c',
)
