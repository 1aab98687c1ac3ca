/* Tells whether a file holds a scene, a maze, a table or a lesson. */

#pragma once

#include <gio/gio.h>

typedef enum
{
  CAROM_FILE_SCENE,
  CAROM_FILE_MAZE, /* A picture or a text maze. */
  CAROM_FILE_TABLE,
  CAROM_FILE_LESSON,
} CaromFileKind;

/* Which reader should be given a file that the user opens or drops. Never fails: a file that suits
 * none goes to the likeliest reader, whose error then gives the cause. */
CaromFileKind carom_file_guess_kind (GFile *file);
