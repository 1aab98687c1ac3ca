# What libcarom needs for shapes.h.
public_geometry_sources = files(
  'predicates.c',
  'rounding.c',
  'shapes.c',
)

geometry_sources = files(
  'angles.c',
  'angle-text.c',
  'machine.c',
  'notation.c',
  'number-reader.c',
  'number-shown.c',
  'number-writer.c',
  'rounding-grid.c',
)

gmp_dep = dependency('gmp', include_type: 'system')
