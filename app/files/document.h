/* The one owner of a window's work, be that a scene, a lesson or a pupil's answers. It knows the
 * file and whether there are unsaved changes; it saves, keeps a recovery file, and asks before
 * anything is lost. It is the "document" actions, save and save-as. Signals:
 *
 *   changed   its title, or whether it is modified, may have changed
 *   flush     it is about to be saved or left, so put any pending change into the content now
 */

#pragma once

#include "app/files/load.h"

/* What differs between kinds of work. The functions are given the content, which is an object that
 * emits "edited". Texts are untranslated. */
typedef struct
{
  CaromWorkKind work_kind;
  const char *suffix;
  const char *save_title;
  const char *save_failure;
  char *(*format) (gpointer content);
  /* On a thread: whether the text would open again. */
  gboolean (*check) (const char *text, GError **error);

  /* The rest may be left out. Without these two, any edit counts as a change. */
  gboolean (*is_modified) (gpointer content);
  void (*mark_saved) (gpointer content);
  /* In place of the file's name, in the window and as a name to save under. */
  char *(*dup_title) (gpointer content);
  char *(*dup_file_stem) (gpointer content);
  /* Saving writes a new file of another kind, and the document keeps the one that it came from. It
   * needs mark_saved(). */
  gboolean saves_a_copy;
} CaromDocumentKind;

#define CAROM_TYPE_DOCUMENT (carom_document_get_type ())
G_DECLARE_FINAL_TYPE (CaromDocument, carom_document, CAROM, DOCUMENT, GSimpleActionGroup)

/* It has no content at first. @window owns it, gets its actions, and asks it before closing. */
CaromDocument *carom_document_new (GtkWindow *window);
/* The one in any window that has @file open, or NULL. */
CaromDocument *carom_document_find (GFile *file);

GtkWindow *carom_document_get_window (CaromDocument *self);
GFile *carom_document_get_file (CaromDocument *self);
const char *carom_document_get_etag (CaromDocument *self);
gboolean carom_document_is_modified (CaromDocument *self);
/* With a dot before it while there are unsaved changes. */
char *carom_document_dup_marked_title (CaromDocument *self);

/* A title for work without a file, in place of its source's, until it is NULL or other work begins.
 */
void carom_document_set_alias (CaromDocument *self, const char *alias);

/* Calls @replace with @next once the present work is saved, discarded or needs neither, and not at
 * all if the user cancels. @next may be NULL. */
void carom_document_leave (CaromDocument *self, CaromLoad *next, CaromLoadFunc replace,
                           gpointer owner);
/* Drops the present work without asking. A NULL @source keeps the file. */
void carom_document_begin (CaromDocument *self, const CaromDocumentKind *kind, gpointer content,
                           const CaromSource *source);
/* For content that no file holds. It stays modified until it is saved. */
void carom_document_mark_unsaved (CaromDocument *self);

/* Leaving waits while the content is storing itself, to learn whether that worked. */
void carom_document_hold (CaromDocument *self);
void carom_document_release (CaromDocument *self);
