flight_sources = files(
  'asteroid-rule.c',
  'bearing.c',
  'edits.c',
  'fields.c',
  'flight.c',
  'ship-rule.c',
  'sprite.c',
  'state.c',
  'story-game.c',
  'story.c',
  'sums.c',
  'view.c',
)
