# What libcarom exports: the bounce rule and its types.
public_sources = files(
  'base/error.c',
  'base/text.c',
  'bounce/direction.c',
  'bounce/maze.c',
  'bounce/rule.c',
  'bounce/table.c',
)

core_sources = files(
  'base/job.c',
  'base/language.c',
  'base/saving.c',
  'base/sine.c',
  'bounce/bounce.c',
  'bounce/custom/custom-fates.c',
  'bounce/custom/custom-reading.c',
  'bounce/custom/custom-rule.c',
  'bounce/custom/custom-state.c',
  'bounce/custom/custom-vocabulary.c',
  'bounce/custom/mover.c',
  'bounce/custom/stray.c',
  'bounce/edit/cell-marks.c',
  'bounce/edit/edits.c',
  'bounce/edit/fate-map.c',
  'bounce/edit/forecast.c',
  'bounce/edit/ghosts.c',
  'bounce/edit/raster.c',
  'bounce/edit/sketch.c',
  'bounce/edit/wall-tool.c',
  'bounce/fates.c',
  'bounce/fields.c',
  'bounce/future.c',
  'bounce/mirror.c',
  'bounce/reading.c',
  'bounce/readings.c',
  'bounce/state.c',
  'bounce/story.c',
  'debug/chart.c',
  'debug/debugger-buttons.c',
  'debug/debugger-moves.c',
  'debug/debugger.c',
  'debug/event-log.c',
  'debug/search.c',
  'debug/timeline.c',
  'debug/watch.c',
  'figures/case-search.c',
  'figures/comparison.c',
  'figures/dragging.c',
  'figures/figure-store.c',
  'figures/figure-test.c',
  'figures/figure.c',
  'figures/findings.c',
  'figures/handles.c',
  'figures/kinds/cone.c',
  'figures/kinds/cross-reasons.c',
  'figures/kinds/cross.c',
  'figures/kinds/heading-reasons.c',
  'figures/kinds/heading.c',
  'figures/kinds/lor-reasons.c',
  'figures/kinds/lor.c',
  'figures/kinds/map.c',
  'figures/kinds/offset.c',
  'figures/kinds/triangle.c',
  'figures/presets.c',
  'figures/sign-steps.c',
  'figures/spacing.c',
  'figures/working.c',
  'figures/wrong-places.c',
  'scene/line-shift.c',
  'scene/scene.c',
  'scene/undo.c',
  'scene/workspace.c',
  'sim/clauses.c',
  'sim/condition-parser.c',
  'sim/condition.c',
  'sim/cursor.c',
  'sim/pattern.c',
  'sim/simulation.c',
  'sim/tape.c',
  'sim/vocabulary.c',
)

subdir('arena')
subdir('catalog')
subdir('exercises')
subdir('flight')
subdir('formats')
subdir('geometry')
subdir('homework')
subdir('lessons')
subdir('predict')
subdir('programs')
subdir('system')
subdir('typed')
core_deps = [gio_dep, math_dep, gmp_dep, lua_dep, format_deps, homework_deps, system_deps]

# Carom's own programs use the private parts too, so they link the core statically.
core_lib = static_library('carom-core',
  public_sources,
  core_sources,
  arena_sources,
  flight_sources,
  format_sources,
  catalog_sources,
  exercise_sources,
  homework_sources,
  lesson_sources,
  predict_sources,
  program_sources,
  system_sources,
  typed_sources,
  public_geometry_sources,
  geometry_sources,
  lesson_resources,
  program_resources,
  scene_resources,
  include_directories: root_include,
  dependencies: core_deps,
  gnu_symbol_visibility: 'hidden',
)

# link_whole, or the linker would drop the built-in scenes.
core_dep = declare_dependency(
  link_whole: core_lib,
  include_directories: root_include,
  dependencies: core_deps,
)

libcarom = library('carom',
  objects: core_lib.extract_objects(public_sources, public_geometry_sources),
  dependencies: [gio_dep, math_dep, gmp_dep],
  version: '1.1.0',
  install: true,
)

install_headers('carom.h', subdir: 'carom')
install_headers(
  'base/public.h',
  'bounce/direction.h',
  'bounce/maze.h',
  'bounce/rule.h',
  'bounce/table.h',
  'geometry/shapes.h',
  subdir: 'carom/core',
  preserve_path: true,
)

pkgconfig.generate(libcarom,
  description: 'Bounces a ball around a maze of pixels by a look-up table, and tests points and segments exactly',
  subdirs: 'carom',
  requires: 'glib-2.0',
)
