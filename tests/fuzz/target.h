/* A parser as a fuzzer sees it. docs/testing.md says how to run these. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *name;
  /* Adds GBytes that the parser accepts, for the fuzzer to start from. */
  void (*sow) (GPtrArray *seeds);
  /* One of these reads the input, and aborts if a promise is broken. */
  gboolean (*check_bytes) (GBytes *input);
  gboolean (*check_text) (const char *text);
  gboolean accepts_empty;
} CaromFuzzTarget;

extern const CaromFuzzTarget carom_fuzz_answers, carom_fuzz_atari, carom_fuzz_condition,
    carom_fuzz_lesson, carom_fuzz_maze, carom_fuzz_number, carom_fuzz_program, carom_fuzz_scene,
    carom_fuzz_table, carom_fuzz_zip, carom_fuzz_typed;

/* Ends with NULL. */
extern const CaromFuzzTarget *const carom_fuzz_targets[];

/* Returns whether the parser accepted @input. */
gboolean carom_fuzz_run (const CaromFuzzTarget *target, GBytes *input);

GPtrArray *carom_fuzz_list_seeds (const CaromFuzzTarget *target);

void carom_fuzz_sow_text (GPtrArray *seeds, const char *text);

/* The files in one of the project's folders whose names end in @suffix. */
void carom_fuzz_sow_files (GPtrArray *seeds, const char *folder, const char *suffix);

/* Aborts unless @error holds a fit message of one line, then clears it. */
void carom_fuzz_check_refusal (GError **error);

/* A parser either succeeds or says why not. Inline, for the analyzer to see that it returns
 * @is_read. */
static inline gboolean
carom_fuzz_check_outcome (gboolean is_read, GError **error)
{
  if (is_read)
    g_assert_no_error (*error);
  else
    carom_fuzz_check_refusal (error);
  return is_read;
}
