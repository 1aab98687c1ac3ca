#include "core/programs/pool.h"

#include <lua.h>

#define MB ((gsize) 1 << 20)
/* Room for the largest program, and for the copies that a run leaves behind as its tables grow. */
#define BLOCK_SIZE (8 * MB)
#define ALIGNMENT sizeof (double)

CaromPool
carom_pool_new (void)
{
  return (CaromPool){ .block = g_malloc (BLOCK_SIZE) };
}

void
carom_pool_clear (CaromPool *pool)
{
  g_free (pool->block);
  g_free (pool->saved);
}

void *
carom_pool_allocate (void *data, void *old, size_t old_size, size_t size)
{
  CaromPool *pool = data;
  /* For a new object, Lua gives its type in place of the old size. */
  const gsize kept = old != NULL ? old_size : 0;

  if (size <= kept)
    return size > 0 ? old : NULL;
  if (size > BLOCK_SIZE - pool->used ||
      (pool->saved != NULL && size - kept > CAROM_MAX_RUN_MB * MB - pool->allocated))
    return NULL;

  void *new = pool->block + pool->used;

  pool->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  pool->allocated += size - kept;
  if (old != NULL)
    memcpy (new, old, kept);
  else if (old_size == LUA_TSTRING)
    pool->longest_string = MAX (pool->longest_string, size);
  return new;
}

void
carom_pool_save (CaromPool *pool)
{
  pool->saved = g_memdup2 (pool->block, pool->used);
  pool->saved_size = pool->used;
  pool->saved_longest_string = pool->longest_string;
}

void
carom_pool_restore (CaromPool *pool)
{
  memcpy (pool->block, pool->saved, pool->saved_size);
  pool->used = pool->saved_size;
  pool->allocated = 0;
  pool->longest_string = pool->saved_longest_string;
}
