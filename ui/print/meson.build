print_sources = files(
  'artwork.c',
  'figure-artwork.c',
  'paragraph.c',
  'scene-artwork.c',
  'strip-artwork.c',
  'worksheet-row.c',
  'worksheet.c',
)
