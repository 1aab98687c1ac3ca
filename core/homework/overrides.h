/* The marks that a teacher has given or withheld against Carom's verdict, for one homework. They
 * are kept with the teacher's own files and never among the hand-ins, so no pupil can supply any.
 * docs/answers.md describes the file. */

#pragma once

#include "core/homework/script.h"

typedef struct _CaromOverrides CaromOverrides;

GFile *carom_overrides_get_file (const char *code);

/* Empty if none have been kept. Errors give the cause but not the file's name. */
CaromOverrides *carom_overrides_load (const char *code, GError **error);
gboolean carom_overrides_save (const CaromOverrides *overrides, GError **error);
void carom_overrides_free (CaromOverrides *overrides);

/* It holds for this pupil and this very answer. Agreeing with Carom removes the override. */
void carom_overrides_decide (CaromOverrides *overrides, const CaromScript *script, guint part,
                             gboolean has_mark);

/* Sets all of the script's marks. */
void carom_overrides_apply (const CaromOverrides *overrides, CaromScript *script);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromOverrides, carom_overrides_free)
