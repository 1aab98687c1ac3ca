/* A user's program as keys of a scene file: one for the program, and one for a draft that has been
 * typed since and does not run. */

#pragma once

#include "core/formats/key-reader.h"
#include "core/programs/program.h"

/* Every such key starts with this. */
#define CAROM_PROGRAM_KEY "Program"

/* Both are left NULL if @key is absent, or is "none". It may also name a built-in program. */
gboolean carom_program_read_keys (CaromKeyReader *reader, const char *group, const char *key,
                                  CaromProgram **program, char **draft, GError **error);

/* Either may be NULL. */
void carom_program_write_keys (GKeyFile *file, const char *group, const char *key,
                               const CaromProgram *program, const char *draft);

gboolean carom_key_file_has_program (GKeyFile *file);
