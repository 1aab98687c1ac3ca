/* The marks for a folder or a zip of answers files. Read the members freely. */

#pragma once

#include "core/homework/script.h"

/* A file that the teacher should look at. */
typedef struct
{
  char *file;
  char *reason;
} CaromFileNotice;

typedef struct
{
  CaromTopic topic;
  CaromMistake mistake;
  guint count;
} CaromMistakeTally;

typedef struct
{
  GPtrArray *scripts; /* In order of name, with the teacher's overrides. */
  GPtrArray *notices; /* Those about marked answers first, then in order of file. */
  GArray *tallies;    /* The commonest first. A blank is not a mistake, nor is what has its mark. */
  GHashTable *sets;
} CaromMarking;

/* Fails only if @source itself cannot be read or is past a limit, with an error that names it. */
CaromMarking *carom_marking_new (GFile *source, GCancellable *cancellable, GError **error);

/* Only the scripts, for work that must not see later changes. */
CaromMarking *carom_marking_copy_scripts (const CaromMarking *marking);
void carom_marking_free (CaromMarking *marking);

/* Gives or withholds a mark, and keeps that for every later marking. If it cannot be kept, nothing
 * changes. */
gboolean carom_marking_override (CaromMarking *marking, const CaromScript *script, guint part,
                                 gboolean has_mark, GError **error);

typedef struct
{
  guint n_right, n_asked;
} CaromShare;

/* Among the pupils whose homework has this part of the script's, on the same topic. */
CaromShare carom_marking_count_right (const CaromMarking *marking, const CaromScript *script,
                                      guint part);

/* CSV that is the same in every locale. */
char *carom_marking_format_marks (const CaromMarking *marking);
char *carom_marking_format_tallies (const CaromMarking *marking);

/* The marks as a file that Excel opens in columns in any country. */
GBytes *carom_marking_format_spreadsheet (const CaromMarking *marking);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromMarking, carom_marking_free)
