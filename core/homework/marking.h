/* The marks for a folder of answers files. Read the members freely. */

#pragma once

#include "core/homework/answers.h"

/* One pupil's answers, marked against the set of their own homework. */
typedef struct
{
  char *file; /* Its path within the folder, fit to show. */
  CaromAnswers *answers;
  const GPtrArray *set;
  CaromParts parts;

  /* One of each for each of the parts. */
  CaromMistake mistakes[CAROM_MAX_PARTS]; /* As Carom judged it, whatever the teacher decided. */
  gboolean has_mark[CAROM_MAX_PARTS];
  gboolean is_overridden[CAROM_MAX_PARTS]; /* The teacher gave or withheld it, against Carom. */

  guint total; /* How many parts have their mark. */
} CaromScript;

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
  GPtrArray *scripts; /* In order of name. */
  GPtrArray *notices; /* In order of file. */
  GArray *tallies;    /* The commonest first. A blank is not a mistake. */
  GHashTable *sets;
} CaromMarking;

/* Looks in @folder and in the folders directly inside it. Fails only if @folder cannot be listed,
 * with an error that names it. */
CaromMarking *carom_marking_new (GFile *folder, GError **error);
void carom_marking_free (CaromMarking *marking);

/* How many pupils got the part right. */
guint carom_marking_count_right (const CaromMarking *marking, guint part);

/* CSV that is the same in every locale. */
char *carom_marking_format_marks (const CaromMarking *marking);
char *carom_marking_format_tallies (const CaromMarking *marking);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromMarking, carom_marking_free)
