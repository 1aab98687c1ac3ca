arena_sources = files(
  'account.c',
  'arena.c',
  'fields.c',
  'guards.c',
  'handles.c',
  'rule.c',
  'setup.c',
  'story.c',
  'sums.c',
  'walls.c',
)
