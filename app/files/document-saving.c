#include "app/busy-task.h"
#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/document-private.h"
#include "app/files/recent.h"
#include "app/files/write-queue.h"
#include "core/base/saving.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

typedef struct
{
  const CaromDocumentKind *kind;
  GObject *content;
  GFile *file;
  char *etag; /* NULL to replace any version. */
  char *text;
  CaromWriteTurn *turn;

  gboolean is_refused; /* For what it holds, so that another file would not help. */
  char *new_etag;
  GError *error;
} Saving;

static void replace_file (gpointer self, GFile *file);

/* --- When it goes wrong --- */

static void
on_trouble_response (CaromDocument *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "save-as"))
    carom_document_save_as (self);
  else if (g_str_equal (response, "replace"))
    replace_file (self, self->file);
  else
    carom_document_stay (self);
}

static void
report_trouble (CaromDocument *self, const char *heading, const char *body,
                const CaromResponse *responses)
{
  g_set_weak_pointer (&self->question, carom_ask (self->window, heading, body, responses));
  g_signal_connect_object (self->question, "response", G_CALLBACK (on_trouble_response), self,
                           G_CONNECT_SWAPPED);
}

static void
report_conflict (CaromDocument *self)
{
  const CaromResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *name = carom_file_dup_title (self->file);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” was changed outside this window. Save under another name to keep both versions."),
      name);

  report_trouble (self, _ ("The File Has Changed"), body, responses);
}

static void
report_failure (CaromDocument *self, const Saving *saving)
{
  const CaromResponse responses[] = {
    { "close", _ ("_Close") },
    { saving->is_refused ? NULL : "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  report_trouble (self, _ (saving->kind->save_failure), saving->error->message, responses);
}

/* --- Writing --- */

static void
run_saving (gpointer data, GCancellable *cancellable)
{
  Saving *saving = data;

  saving->is_refused = !carom_text_check_size (saving->text, &saving->error) ||
                       !saving->kind->check (saving->text, &saving->error);
  carom_write_queue_wait (saving->turn);
  if (!saving->is_refused)
    carom_text_replace (saving->file, saving->text, saving->etag, &saving->new_etag,
                        &saving->error);
  carom_write_queue_leave (g_steal_pointer (&saving->turn));
}

static void
take_saved_file (CaromDocument *self, Saving *saving)
{
  const CaromLoad *next = self->departure.next;

  self->is_unsaved = FALSE;
  if (self->kind->saves_a_copy)
    self->kind->mark_saved (self->content);
  else
    {
      g_set_object (&self->file, saving->file);
      g_free (self->etag);
      self->etag = g_steal_pointer (&saving->new_etag);
    }
  carom_document_announce (self);

  /* What was read from this very file is now out of date. */
  if (next != NULL && next->source.file != NULL && g_file_equal (next->source.file, saving->file))
    carom_document_stay (self);
}

static void
finish_saving (gpointer owner, gpointer data)
{
  CaromDocument *self = owner;
  Saving *saving = data;
  const gboolean is_current = saving->content == self->content;
  const gboolean saves_again = self->saves_again;

  self->saves_again = FALSE;
  self->is_waiting = FALSE;
  if (saving->error == NULL)
    {
      carom_recent_add (saving->file);
      if (is_current)
        take_saved_file (self, saving);
      if (saves_again)
        carom_document_save (self);
      else
        carom_document_depart (self);
    }
  else if (!is_current)
    carom_show_failure (self->window, _ (saving->kind->save_failure), saving->error);
  else if (g_error_matches (saving->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    report_conflict (self);
  else
    report_failure (self, saving);
}

static void
free_saving (gpointer data)
{
  g_autofree Saving *saving = data;

  g_object_unref (saving->content);
  g_object_unref (saving->file);
  g_free (saving->etag);
  g_free (saving->text);
  g_free (saving->new_etag);
  g_clear_error (&saving->error);
  g_application_release (g_application_get_default ());
}

static const CaromJobKind saving_kind = { run_saving, finish_saving, free_saving,
                                          .runs_to_end = TRUE };

gboolean
carom_document_is_saving (CaromDocument *self)
{
  return carom_busy_task_is_running (self->window, &saving_kind);
}

static void
write_file (CaromDocument *self, GFile *file, const char *etag)
{
  const Saving saving = {
    self->kind,      g_object_ref (self->content),       g_object_ref (file),
    g_strdup (etag), self->kind->format (self->content), carom_write_queue_join (file)
  };
  g_autofree char *name = carom_file_dup_title (file);
  g_autofree char *text = g_strdup_printf (_ ("Saving “%s”…"), name);

  /* The content is marked now, so that an edit during the writing counts as a new change. One that
   * saves a copy is marked afterwards, since it must offer the same part of itself if this fails.
   */
  self->is_unsaved = carom_document_is_modified (self);
  if (self->kind->mark_saved != NULL && !self->kind->saves_a_copy)
    self->kind->mark_saved (self->content);
  self->has_edits = FALSE;

  /* An earlier save may be stuck on a share that has gone, so the window stops waiting for it. */
  carom_busy_task_cancel (self->window, &saving_kind);
  self->saves_again = FALSE;

  /* Closing the last window must not cut the file short. */
  g_application_hold (g_application_get_default ());
  carom_busy_task_start (self->window, text, &saving_kind, self,
                         g_memdup2 (&saving, sizeof saving));
}

static void
replace_file (gpointer self, GFile *file)
{
  write_file (self, file, NULL);
}

/* --- Choosing the file --- */

static gboolean
has_own_file (const CaromDocument *self)
{
  return self->file != NULL && !self->kind->saves_a_copy;
}

static char *
suggest_name (CaromDocument *self)
{
  g_autofree char *stem = NULL;

  if (has_own_file (self))
    stem = carom_file_dup_title (self->file);
  else if (self->kind->dup_file_stem != NULL)
    stem = self->kind->dup_file_stem (self->content);
  else
    stem = carom_document_dup_title (self);

  g_autofree char *folded = g_ascii_strdown (stem, -1);

  return g_strconcat (stem, g_str_has_suffix (folded, self->kind->suffix) ? "" : self->kind->suffix,
                      NULL);
}

void
carom_document_save_as (CaromDocument *self)
{
  g_autofree char *name = suggest_name (self);

  carom_ask_to_save (self->window,
                     (CaromSaveRequest){ _ (self->kind->save_title), name, self->file },
                     replace_file, self);
}

void
carom_document_save (CaromDocument *self)
{
  if (carom_document_is_saving (self))
    self->saves_again = TRUE;
  else if (has_own_file (self))
    write_file (self, self->file, self->etag);
  else
    carom_document_save_as (self);
}
