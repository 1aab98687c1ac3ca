#include "ui/common/code-view.h"

#include "core/programs/spelling.h"
#include "ui/common/code-gutter.h"
#include "ui/common/code-nudge.h"
#include "ui/common/code-text.h"
#include "ui/common/controls.h"
#include "ui/common/fit-bin.h"

#include <glib/gi18n-lib.h>

#define TYPING_PAUSE_MS 350

struct _CaromCodeView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *foot;
  GtkLabel *message;
  CaromCodeText *text; /* These two are NULL until there is a program. */
  CaromCodeGutter *gutter;

  GStrv names;
  CaromProgram *program;
  char *draft;
  char *mistake;
  int mistake_line;

  CaromRecord *record;
  guint n_steps;
  GArray *breakpoints; /* NULL unless they are offered. */

  guint pause;
  gboolean is_setting_text;
  gboolean is_amending;
};

G_DEFINE_FINAL_TYPE (CaromCodeView, carom_code_view, ADW_TYPE_BIN)

static guint edited_signal;
static guint breakpoint_signal;

/* The views that are waiting for a pause in the typing. */
static GSList *waiting;

static GtkTextBuffer *
get_buffer (CaromCodeView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
}

static const char *
get_settled_text (CaromCodeView *self)
{
  return self->draft != NULL ? self->draft : self->program->source;
}

/* --- What is shown --- */

static char *
describe_use (CaromCodeView *self)
{
  return g_strjoin (
      " ", _ ("To change a number, drag it sideways or press Alt+↑ or Alt+↓."),
      self->breakpoints != NULL ? _ ("For a breakpoint, click in the margin or press F9.") : NULL,
      NULL);
}

static char *
describe_mistake (CaromCodeView *self, int line, const char *sentence)
{
  /* Translators: a line's number, and a sentence on the mistake in it. */
  g_autofree char *placed = line > 0 ? g_strdup_printf (_ ("Line %d: %s"), line, sentence) : NULL;

  return g_strjoin (" ", placed != NULL ? placed : sentence,
                    self->draft != NULL ? _ ("The last good program still runs.") : NULL, NULL);
}

static void
show (CaromCodeView *self)
{
  if (self->text == NULL)
    return;

  const CaromRecord *record = self->record;
  const gboolean shows_record = record != NULL && self->pause == 0 && self->draft == NULL &&
                                carom_program_equal (record->program, self->program);
  const gboolean has_failed =
      shows_record && record->failure != NULL && self->n_steps == record->steps->len;
  const char *sentence = has_failed ? record->failure : self->mistake;
  const int line = has_failed ? record->failed_line : self->mistake_line;
  g_autoptr (GPtrArray) notes = shows_record ? carom_record_annotate (record, self->n_steps) : NULL;
  g_autofree char *message =
      sentence != NULL ? describe_mistake (self, line, sentence) : describe_use (self);

  carom_code_text_set_notes (self->text, notes);
  carom_code_text_mark (self->text,
                        shows_record ? carom_record_get_line (record, self->n_steps) : 0, line);
  carom_code_gutter_mark (self->gutter, self->breakpoints, line);
  carom_widget_set_css_class (GTK_WIDGET (self->foot), "mistake", sentence != NULL);
  if (g_str_equal (message, gtk_label_get_label (self->message)))
    return;

  gtk_label_set_label (self->message, message);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->text), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
}

static void
set_mistake (CaromCodeView *self, int line, const char *sentence)
{
  g_free (self->mistake);
  self->mistake = g_strdup (sentence);
  self->mistake_line = sentence != NULL ? line : 0;
}

/* --- Compiling --- */

/* NULL if @source has a mistake, which it notes. */
static CaromProgram *
compile (CaromCodeView *self, const char *source)
{
  g_autoptr (GError) error = NULL;
  int line = 0;
  g_autoptr (CaromProgram) program = carom_program_new (source, &line, &error);
  g_autofree char *misspelling =
      program != NULL && self->names != NULL
          ? carom_program_find_misspelling (program, (const char *const *) self->names, &line)
          : NULL;

  set_mistake (self, line, error != NULL ? error->message : misspelling);
  return self->mistake == NULL ? g_steal_pointer (&program) : NULL;
}

static void
set_pair (CaromCodeView *self, CaromProgram *program, const char *draft)
{
  G_GNUC_UNUSED g_autoptr (CaromProgram) old_program = self->program;
  G_GNUC_UNUSED g_autofree char *old_draft = self->draft;

  self->program = carom_program_ref (program);
  self->draft = g_strcmp0 (draft, program->source) != 0 ? g_strdup (draft) : NULL;
}

static void
stop_waiting (CaromCodeView *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  waiting = g_slist_remove (waiting, self);
}

/* Whether the text had changed. */
static gboolean
settle (CaromCodeView *self)
{
  g_autofree char *text = NULL;

  stop_waiting (self);
  g_object_get (get_buffer (self), "text", &text, NULL);

  const gboolean has_changed = !g_str_equal (text, get_settled_text (self));

  if (has_changed)
    {
      g_autoptr (CaromProgram) program = compile (self, text);

      set_pair (self, program != NULL ? program : self->program, text);
      g_signal_emit (self, edited_signal, 0);
    }
  show (self);
  return has_changed;
}

/* --- The user's doing --- */

static gboolean
on_pause (gpointer self)
{
  settle (self);
  return G_SOURCE_REMOVE;
}

static void
on_typed (CaromCodeView *self)
{
  if (self->is_setting_text)
    return;

  stop_waiting (self);
  self->pause = g_timeout_add (TYPING_PAUSE_MS, on_pause, self);
  waiting = g_slist_prepend (waiting, self);
  show (self);
}

static void
on_insert (CaromCodeView *self, GtkTextIter *place, const char *text, int length)
{
  g_autofree char *before = NULL;

  g_object_get (get_buffer (self), "text", &before, NULL);
  if (self->is_setting_text ||
      strlen (before) + (gsize) length <= (gsize) CAROM_MAX_PROGRAM_KB * 1024)
    return;

  g_autofree char *reason = g_strdup_printf (
      _ ("That text was left out, because a program may have only %d KB."), CAROM_MAX_PROGRAM_KB);

  g_signal_stop_emission_by_name (get_buffer (self), "insert-text");
  set_mistake (self, 0, reason);
  show (self);
}

static void
on_nudge (gpointer data, CaromNudgePhase phase)
{
  CaromCodeView *self = data;

  if (phase == CAROM_NUDGE_MOVED)
    self->is_amending |= settle (self);
  else
    {
      self->is_amending = FALSE;
      carom_code_view_flush (self);
    }
}

static void
toggle_breakpoint (CaromCodeView *self, int line)
{
  carom_code_view_flush (self);
  if (self->breakpoints != NULL)
    g_signal_emit (self, breakpoint_signal, 0, line);
}

static gboolean
on_breakpoint_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  CaromCodeView *self = CAROM_CODE_VIEW (widget);
  GtkTextIter cursor;

  if (self->text == NULL || self->breakpoints == NULL)
    return FALSE;

  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &cursor,
                                    gtk_text_buffer_get_insert (get_buffer (self)));
  toggle_breakpoint (self, gtk_text_iter_get_line (&cursor) + 1);
  return TRUE;
}

/* So that the page's letters work again. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (widget)), GTK_DIR_TAB_FORWARD);
}

static void
create_text (CaromCodeView *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->text = carom_code_text_new ();
  self->gutter = carom_code_gutter_add (GTK_SOURCE_VIEW (self->text));
  carom_code_nudge_attach (GTK_TEXT_VIEW (self->text), on_nudge, self);
  g_signal_connect_object (self->gutter, "line-clicked", G_CALLBACK (toggle_breakpoint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_buffer (self), "changed", G_CALLBACK (on_typed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_buffer (self), "insert-text", G_CALLBACK (on_insert), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (carom_code_view_flush), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->text), focus);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->text));
}

/* --- The host's doing --- */

void
carom_code_view_set_names (CaromCodeView *self, const char *const *names)
{
  g_strfreev (self->names);
  self->names = g_strdupv ((GStrv) names);
}

void
carom_code_view_set_program (CaromCodeView *self, CaromProgram *program, const char *draft)
{
  if (carom_program_equal (program, self->program) && g_strcmp0 (draft, self->draft) == 0)
    return;

  if (self->text == NULL)
    create_text (self);
  stop_waiting (self);
  set_pair (self, program, draft);

  g_autoptr (CaromProgram) compiled = compile (self, get_settled_text (self));

  if (compiled != NULL && self->draft != NULL)
    set_mistake (self, 0, _ ("This text will be tried when you next change it."));
  self->is_setting_text = TRUE;
  carom_code_text_replace (self->text, get_settled_text (self));
  self->is_setting_text = FALSE;
  show (self);
}

CaromProgram *
carom_code_view_get_program (CaromCodeView *self)
{
  return self->program;
}

const char *
carom_code_view_get_draft (CaromCodeView *self)
{
  return self->draft;
}

gboolean
carom_code_view_is_amending (CaromCodeView *self)
{
  return self->is_amending;
}

void
carom_code_view_flush (CaromCodeView *self)
{
  if (self->pause != 0)
    settle (self);
}

void
carom_code_views_flush (GtkWidget *widget)
{
  g_autoslist (CaromCodeView) views = NULL;

  for (GSList *link = waiting; link != NULL; link = link->next)
    if (gtk_widget_get_root (link->data) == gtk_widget_get_root (widget))
      views = g_slist_prepend (views, g_object_ref (link->data));
  for (GSList *link = views; link != NULL; link = link->next)
    carom_code_view_flush (link->data);
}

void
carom_code_view_show_record (CaromCodeView *self, CaromRecord *record, guint n_steps)
{
  G_GNUC_UNUSED g_autoptr (CaromRecord) old = self->record;

  self->record = record != NULL ? carom_record_ref (record) : NULL;
  self->n_steps = n_steps;
  show (self);
}

void
carom_code_view_set_breakpoints (CaromCodeView *self, const int *lines, guint n_lines)
{
  if (self->breakpoints == NULL)
    self->breakpoints = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_set_size (self->breakpoints, 0);
  g_array_append_vals (self->breakpoints, lines, n_lines);
  show (self);
}

static void
carom_code_view_dispose (GObject *object)
{
  CaromCodeView *self = CAROM_CODE_VIEW (object);

  stop_waiting (self);
  self->text = NULL;

  G_OBJECT_CLASS (carom_code_view_parent_class)->dispose (object);
}

static void
carom_code_view_finalize (GObject *object)
{
  CaromCodeView *self = CAROM_CODE_VIEW (object);

  g_strfreev (self->names);
  g_clear_pointer (&self->program, carom_program_unref);
  g_free (self->draft);
  g_free (self->mistake);
  g_clear_pointer (&self->record, carom_record_unref);
  g_clear_pointer (&self->breakpoints, g_array_unref);

  G_OBJECT_CLASS (carom_code_view_parent_class)->finalize (object);
}

static void
carom_code_view_class_init (CaromCodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_code_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = carom_code_view_finalize;

  edited_signal = g_signal_new ("edited", CAROM_TYPE_CODE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  breakpoint_signal = g_signal_new ("breakpoint-toggled", CAROM_TYPE_CODE_VIEW, G_SIGNAL_RUN_LAST,
                                    0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F9, 0, on_breakpoint_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_css_name (widget_class, "codeview");
}

static void
carom_code_view_init (CaromCodeView *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "focusable", FALSE,
                                 "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->message = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0F, NULL);
  self->foot = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->foot), "foot");
  gtk_box_append (self->foot,
                  g_object_new (CAROM_TYPE_FIT_BIN, "child", self->message, "hexpand", TRUE, NULL));
  gtk_box_append (box, GTK_WIDGET (self->scroller));
  gtk_box_append (box, GTK_WIDGET (self->foot));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
