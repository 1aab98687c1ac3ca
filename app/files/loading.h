/* Reads any file that the main window takes, on a thread. */

#pragma once

#include "core/formats/image.h"
#include "core/formats/table-file.h"
#include "core/lessons/lesson.h"

#include <gtk/gtk.h>

typedef enum
{
  CAROM_LOAD_ANY,
  CAROM_LOAD_SCENE,
  CAROM_LOAD_LESSON,
  CAROM_LOAD_MAZE,
  CAROM_LOAD_TABLE,
  CAROM_LOAD_HOMEWORK, /* Answers, or a folder of them. They are left for their own windows. */
} CaromLoadKind;

typedef struct
{
  GFile *file;
  CaromLoadKind kind;
  CaromWays ways; /* For a table. */

  /* What was read, as suits the kind. */
  CaromWorkspace *workspace;
  CaromLesson *lesson;
  CaromImage *image; /* The receiver may steal it. */
  CaromTable table;
} CaromLoad;

typedef void (*CaromLoadedFunc) (gpointer owner, CaromLoad *load);

/* An errand of @window, for the first three members of @load. It says why if it fails; otherwise
 * the file becomes a recent one and @loaded is called, with the kind that it proved to be. */
void carom_load (GtkWindow *window, CaromLoad load, CaromLoadedFunc loaded, gpointer owner);

gboolean carom_file_is_folder (GFile *file);
