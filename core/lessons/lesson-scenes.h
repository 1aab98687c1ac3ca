/* The scenes in a lesson file. A scene's [Balls] is the step's [Step 2: Balls], and is laid over an
 * example or over another scene, so that the file need give only what differs. */

#pragma once

#include "core/formats/key-reader.h"

/* The text of a scene file that parses. @base is another such, or NULL. */
char *carom_lesson_scene_read (CaromKeyReader *reader, const char *group, const char *base,
                               GError **error);

/* Whether the file says anything of a scene under @group. */
gboolean carom_lesson_scene_is_given (CaromKeyReader *reader, const char *group);

/* Writes the whole of it. */
void carom_lesson_scene_write (const char *scene, GKeyFile *file, const char *group);
