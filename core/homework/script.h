/* One pupil's answers, marked against the set of their own homework. Read the members freely. */

#pragma once

#include "core/homework/answers.h"

typedef struct
{
  char *file; /* Its path within the folder or the zip, fit to show. */
  CaromAnswers *answers;
  const GPtrArray *set;
  CaromParts parts;

  /* One of each for each of the parts. */
  CaromMistake mistakes[CAROM_MAX_PARTS]; /* As Carom judged it, whatever the teacher decided. */
  gboolean has_mark[CAROM_MAX_PARTS];
  gboolean is_overridden[CAROM_MAX_PARTS]; /* The teacher gave or withheld it, against Carom. */

  guint total; /* How many parts have their mark. */

  char *pupil; /* The name's key. */
  char *code;  /* The homework's. */
} CaromScript;

/* Takes @answers, and borrows @set. */
CaromScript *carom_script_new (const char *file, CaromAnswers *answers, const GPtrArray *set);
CaromScript *carom_script_copy (const CaromScript *script, const GPtrArray *set);
void carom_script_free (CaromScript *script);

void carom_script_set_mark (CaromScript *script, guint part, gboolean has_mark);

CaromTopic carom_script_get_topic (const CaromScript *script, guint part);

/* Its index, or -1 if the script's homework has no such part. */
int carom_script_find_part (const CaromScript *script, CaromPart part);

/* The same for names that differ only in case. Keys sort "Pupil 2" before "Pupil 10". */
char *carom_name_to_key (const char *name);
