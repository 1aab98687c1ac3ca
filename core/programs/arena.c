#include "core/programs/arena.h"

#include <lua.h>

#define MB ((gsize) 1 << 20)
/* Room for the largest program, and for the copies that a run leaves behind as its tables grow. */
#define BLOCK_SIZE (8 * MB)
#define ALIGNMENT sizeof (double)

CaromArena
carom_arena_new (void)
{
  return (CaromArena){ .block = g_malloc (BLOCK_SIZE) };
}

void
carom_arena_clear (CaromArena *arena)
{
  g_free (arena->block);
  g_free (arena->saved);
}

void *
carom_arena_allocate (void *data, void *old, size_t old_size, size_t size)
{
  CaromArena *arena = data;
  /* For a new object, Lua gives its type in place of the old size. */
  const gsize kept = old != NULL ? old_size : 0;

  if (size <= kept)
    return size > 0 ? old : NULL;
  if (size > BLOCK_SIZE - arena->used ||
      (arena->saved != NULL && size - kept > CAROM_MAX_RUN_MB * MB - arena->allocated))
    return NULL;

  void *new = arena->block + arena->used;

  arena->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  arena->allocated += size - kept;
  if (old != NULL)
    memcpy (new, old, kept);
  else if (old_size == LUA_TSTRING)
    arena->longest_string = MAX (arena->longest_string, size);
  return new;
}

void
carom_arena_save (CaromArena *arena)
{
  arena->saved = g_memdup2 (arena->block, arena->used);
  arena->saved_size = arena->used;
  arena->saved_longest_string = arena->longest_string;
}

void
carom_arena_restore (CaromArena *arena)
{
  memcpy (arena->block, arena->saved, arena->saved_size);
  arena->used = arena->saved_size;
  arena->allocated = 0;
  arena->longest_string = arena->saved_longest_string;
}
