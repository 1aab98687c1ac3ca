#include "app/dialogs.h"
#include "app/files/document-private.h"
#include "ui/common/actions.h"
#include "ui/common/code-view.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (CaromDocument, carom_document, G_TYPE_SIMPLE_ACTION_GROUP)

static guint changed_signal;
static guint flush_signal;

/* Those whose windows have not closed. */
static GSList *documents;

CaromDocument *
carom_document_find (GFile *file)
{
  for (const GSList *link = documents; link != NULL; link = link->next)
    {
      CaromDocument *document = link->data;

      if (document->file != NULL && g_file_equal (document->file, file))
        return document;
    }
  return NULL;
}

GtkWindow *
carom_document_get_window (CaromDocument *self)
{
  return self->window;
}

GFile *
carom_document_get_file (CaromDocument *self)
{
  return self->file;
}

const char *
carom_document_get_etag (CaromDocument *self)
{
  return self->etag;
}

gboolean
carom_document_is_modified (CaromDocument *self)
{
  if (self->content == NULL)
    return FALSE;
  return self->is_unsaved ||
         (self->kind->is_modified != NULL ? self->kind->is_modified (self->content)
                                          : self->has_edits);
}

char *
carom_document_dup_title (CaromDocument *self)
{
  if (self->kind->dup_title != NULL)
    return self->kind->dup_title (self->content);
  if (self->file != NULL)
    return carom_file_dup_title (self->file);
  return g_strdup (self->alias != NULL ? self->alias : self->title);
}

void
carom_document_set_alias (CaromDocument *self, const char *alias)
{
  g_free (self->alias);
  self->alias = g_strdup (alias);
  g_signal_emit (self, changed_signal, 0);
}

char *
carom_document_dup_marked_title (CaromDocument *self)
{
  g_autofree char *title = carom_document_dup_title (self);

  return g_strconcat (carom_document_is_modified (self) ? "• " : "", title, NULL);
}

/* --- Changes --- */

void
carom_document_announce (CaromDocument *self)
{
  if (carom_document_is_modified (self))
    carom_autosave_touch (self->autosave);
  else
    carom_autosave_forget (self->autosave);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (CaromDocument *self)
{
  self->has_edits = TRUE;
  carom_document_announce (self);
}

void
carom_document_mark_unsaved (CaromDocument *self)
{
  self->is_unsaved = TRUE;
  carom_document_announce (self);
}

static void
describe_work (gpointer data, CaromWork *work)
{
  CaromDocument *self = data;

  *work = (CaromWork){ self->kind->work_kind, carom_document_dup_title (self),
                       .text = self->kind->format (self->content) };
  if (self->file != NULL && !self->kind->saves_a_copy)
    {
      work->file = g_object_ref (self->file);
      work->etag = g_strdup (self->etag);
    }
}

static void
set_source (CaromDocument *self, const CaromSource *source)
{
  g_set_object (&self->file, source->file);
  g_free (self->etag);
  self->etag = g_strdup (source->etag);
  g_free (self->title);
  self->title = g_strdup (source->title);
  g_clear_pointer (&self->alias, g_free);
}

void
carom_document_begin (CaromDocument *self, const CaromDocumentKind *kind, gpointer content,
                      const CaromSource *source)
{
  CaromRecoveryFile *recovery = source != NULL ? source->recovery : NULL;

  if (self->content != NULL)
    g_signal_handlers_disconnect_by_func (self->content, on_edited, self);
  g_set_object (&self->content, content);
  g_signal_connect_object (content, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  self->kind = kind;
  self->has_edits = FALSE;
  self->is_unsaved = recovery != NULL;
  if (source != NULL)
    set_source (self, source);

  if (recovery != NULL)
    carom_autosave_adopt (self->autosave, recovery);
  else
    carom_autosave_forget (self->autosave);
  carom_action_enable (G_ACTION_MAP (self), "save", TRUE);
  carom_action_enable (G_ACTION_MAP (self), "save-as", TRUE);
  carom_document_announce (self);
}

static void
flush (CaromDocument *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  /* A field takes in what was typed as it loses the focus. */
  if (GTK_IS_TEXT (focus))
    {
      gtk_window_set_focus (self->window, NULL);
      gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
    }
  carom_code_views_flush (GTK_WIDGET (self->window));
  g_signal_emit (self, flush_signal, 0);
}

/* --- Leaving --- */

void
carom_document_stay (CaromDocument *self)
{
  g_clear_pointer (&self->departure.next, carom_load_unref);
  self->departure.replace = NULL;
  self->is_waiting = FALSE;
}

/* This may close the window, and so free the document. */
static void
go (CaromDocument *self)
{
  const CaromDeparture departure = self->departure;
  g_autoptr (CaromLoad) next = g_steal_pointer (&self->departure.next);

  carom_document_stay (self);
  departure.replace (departure.owner, next);
}

static void
on_answer (CaromDocument *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "save"))
    carom_document_save (self);
  else if (g_str_equal (response, "discard") && self->departure.replace != NULL)
    go (self);
  else
    carom_document_stay (self);
}

static void
ask_about_changes (CaromDocument *self)
{
  const CaromResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *title = carom_document_dup_title (self);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."), title);

  g_set_weak_pointer (&self->question,
                      carom_ask (self->window, _ ("Save Changes?"), body, responses));
  g_signal_connect_object (self->question, "response", G_CALLBACK (on_answer), self,
                           G_CONNECT_SWAPPED);
}

void
carom_document_depart (CaromDocument *self)
{
  if (self->departure.replace == NULL)
    return;

  flush (self);
  self->is_waiting = self->n_holds > 0 || carom_document_is_saving (self);
  if (self->is_waiting)
    return;

  if (carom_document_is_modified (self))
    ask_about_changes (self);
  else
    go (self);
}

void
carom_document_leave (CaromDocument *self, CaromLoad *next, CaromLoadFunc replace, gpointer owner)
{
  if (self->question != NULL)
    return;

  /* A flight would go on making changes. */
  carom_widget_try_action (self->window, "debug.stop");
  carom_document_stay (self);
  self->departure = (CaromDeparture){ replace, owner, next != NULL ? carom_load_ref (next) : NULL };
  carom_document_depart (self);
}

void
carom_document_hold (CaromDocument *self)
{
  self->n_holds++;
}

void
carom_document_release (CaromDocument *self)
{
  if (--self->n_holds == 0 && self->is_waiting)
    carom_document_depart (self);
}

static void
close_window (gpointer window, CaromLoad *next)
{
  gtk_window_destroy (window);
}

static gboolean
on_close_request (CaromDocument *self)
{
  carom_document_leave (self, NULL, close_window, self->window);
  return GDK_EVENT_STOP;
}

static void
on_closed (CaromDocument *self)
{
  documents = g_slist_remove (documents, self);
  carom_document_stay (self);
}

/* --- The object --- */

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  flush (self);
  carom_document_stay (self);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save"))
    carom_document_save (self);
  else
    carom_document_save_as (self);
}

static void
carom_document_finalize (GObject *object)
{
  CaromDocument *self = CAROM_DOCUMENT (object);

  on_closed (self);
  set_source (self, &(CaromSource){ NULL });
  g_clear_weak_pointer (&self->question);
  g_object_unref (self->autosave);
  g_clear_object (&self->content);

  G_OBJECT_CLASS (carom_document_parent_class)->finalize (object);
}

static void
carom_document_class_init (CaromDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_document_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  flush_signal = g_signal_new ("flush", CAROM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
carom_document_init (CaromDocument *self)
{
  static const GActionEntry entries[] = { { "save", on_save }, { "save-as", on_save } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  carom_action_enable (G_ACTION_MAP (self), "save", FALSE);
  carom_action_enable (G_ACTION_MAP (self), "save-as", FALSE);
}

CaromDocument *
carom_document_new (GtkWindow *window)
{
  CaromDocument *self = g_object_new (CAROM_TYPE_DOCUMENT, NULL);

  self->window = window;
  self->autosave = carom_autosave_new (window, describe_work, self);
  documents = g_slist_prepend (documents, self);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "document", G_ACTION_GROUP (self));
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
  return self;
}
