/* All the memory of one Lua state, in one block that can be put back as it was. That is what makes
 * each run fresh: nothing that a program did can outlive the copy. Nothing is ever freed. */

#pragma once

#include <glib.h>

#define CAROM_MAX_RUN_MB 1

/* Read the members freely. */
typedef struct
{
  guint8 *block;
  gsize used;
  guint8 *saved; /* NULL until it has been saved. */
  gsize saved_size;
  gsize saved_longest_string;

  gsize allocated; /* Since it was last restored. */
  gsize longest_string;
} CaromPool;

CaromPool carom_pool_new (void);
void carom_pool_clear (CaromPool *pool);

/* A lua_Alloc, whose @data is a pool. Once the pool is saved, it fails beyond the limit on a
 * run. */
void *carom_pool_allocate (void *data, void *old, size_t old_size, size_t size);

void carom_pool_save (CaromPool *pool);
void carom_pool_restore (CaromPool *pool);
