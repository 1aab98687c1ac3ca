/* Something to open, and what it held once it has been read on a thread. */

#pragma once

#include "app/files/recovery-file.h"
#include "core/formats/image.h"
#include "core/formats/table-file.h"
#include "core/homework/answers.h"
#include "core/lessons/progress.h"

#include <gtk/gtk.h>

typedef enum
{
  CAROM_LOAD_ANY, /* Any but answers. Reading finds out which. */
  CAROM_LOAD_SCENE,
  CAROM_LOAD_LESSON,
  CAROM_LOAD_ANSWERS,
  CAROM_LOAD_MAZE,
  CAROM_LOAD_TABLE,
  CAROM_LOAD_FOLDER, /* Or a zip. Nothing in it is read. */
} CaromLoadKind;

/* Where a document came from. Any member may be NULL. */
typedef struct
{
  GFile *file;
  char *etag;
  char *title;                 /* For one that has no file. */
  CaromRecoveryFile *recovery; /* It is unsaved work, which is read from here. */
} CaromSource;

typedef struct
{
  CaromLoadKind kind;
  CaromSource source;
  CaromWays ways; /* Of a table that does not say. */

  /* What was read, as suits the kind. The receiver may steal it. */
  CaromWorkspace *workspace;
  CaromLesson *lesson;
  CaromLessonProgress *progress;
  CaromAnswers *answers;
  CaromImage *image;
  CaromTable table;
} CaromLoad;

/* @file may be NULL. */
CaromLoad *carom_load_new (CaromLoadKind kind, GFile *file);
CaromLoad *carom_load_new_for_recovery (CaromRecoveryFile *recovery);
CaromLoad *carom_load_ref (CaromLoad *load);
void carom_load_unref (CaromLoad *load);

/* This waits for the disk. */
gboolean carom_file_is_folder (GFile *file);

typedef void (*CaromLoadFunc) (gpointer owner, CaromLoad *load);

/* Reads it as a busy task of @window, in place of any file that is still being read there. It says
 * why if it fails; otherwise the file becomes a recent one and @loaded is called. */
void carom_load_start (CaromLoad *load, GtkWindow *window, CaromLoadFunc loaded, gpointer owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromLoad, carom_load_unref)
