print_sources = files(
  'artwork.c',
  'figure-artwork.c',
  'paragraph.c',
  'pdf-order.c',
  'scene-artwork.c',
  'strip-artwork.c',
  'worksheet-row.c',
  'worksheet.c',
)
