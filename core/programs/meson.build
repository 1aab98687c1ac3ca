lua_dep = dependency('lua5.4', 'lua-5.4', 'lua', version: '>= 5.4', include_type: 'system')

program_sources = files(
  'built-in.c',
  'explain.c',
  'nudge.c',
  'pool.c',
  'program.c',
  'record.c',
  'recorder.c',
  'sandbox.c',
  'spelling.c',
  'tokens.c',
)
