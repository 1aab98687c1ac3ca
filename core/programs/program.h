/* A user's Lua program that is known to compile. It never changes, and any thread may use it.
 * docs/programs.md says what a program may do. */

#pragma once

#include <gio/gio.h>

#define CAROM_MAX_PROGRAM_KB 64

/* Lua starts its messages with this name, as in "program:3: …". */
#define CAROM_CHUNK_NAME "program"

/* A name that a line gives a value to. */
typedef struct
{
  int line;
  const char *name;
} CaromAssignment;

/* Read the members freely. */
typedef struct
{
  char *source;
  int n_lines;
  GBytes *compiled;
  GArray *assignments; /* Of CaromAssignment, in the order of their lines. */
  GHashTable *names;   /* A set of the assignments' names, which it owns. */
  /* It is short and has no loop, function or string, so its runs need no watching. */
  gboolean is_straight;
} CaromProgram;

/* The error is a sentence for a beginner, and @line, unless NULL, gets its line or else 0. */
CaromProgram *carom_program_new (const char *source, int *line, GError **error);
/* The same, but the error starts with its line. */
CaromProgram *carom_program_parse (const char *source, GError **error);
CaromProgram *carom_program_load (GFile *file, GError **error);

CaromProgram *carom_program_ref (CaromProgram *program);
void carom_program_unref (CaromProgram *program);

/* Either may be NULL. */
gboolean carom_program_equal (const CaromProgram *a, const CaromProgram *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromProgram, carom_program_unref)
