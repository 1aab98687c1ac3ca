/* What the user has left in a scene, as part of a scene file: the place, breakpoints and bookmarks.
 */

#pragma once

#include "core/formats/key-reader.h"
#include "core/scene/scene.h"

/* The groups that hold them. */
typedef struct
{
  const char *place, *breakpoints, *bookmarks;
} CaromMarkGroups;

gboolean carom_marks_read_keys (CaromKeyReader *reader, const CaromMarkGroups *groups,
                                CaromScene *scene, GError **error);
void carom_marks_write_keys (CaromScene *scene, const CaromMarkGroups *groups, GKeyFile *file);
