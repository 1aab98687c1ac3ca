#include "app/lessons/lessons.h"

#include "app/dialogs.h"
#include "app/files/autosave.h"
#include "app/files/chooser.h"
#include "app/files/loading.h"
#include "app/files/recent.h"
#include "app/lessons/lesson-author.h"
#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/progress.h"
#include "ui/common/actions.h"
#include "ui/common/controls.h"

#include <glib/gi18n.h>

typedef void (*Sequel) (CaromLessons *self);

struct _CaromLessons
{
  GSimpleActionGroup parent_instance;

  GtkWindow *window;
  GtkLabel *caption;
  CaromDocument *document;
  CaromLessonPlayer *player;
  CaromLessonAuthor *author;
  CaromAutosave *autosave;
  CaromChooser chooser;
  GtkWidget *question;

  /* These are of the open lesson. */
  CaromLesson *lesson;
  GFile *file;
  char *saved_text; /* NULL until it is edited. */

  /* What follows once the changes are saved or discarded. */
  Sequel sequel;
  CaromLesson *next;
  GFile *next_file;
};

G_DEFINE_FINAL_TYPE (CaromLessons, carom_lessons, G_TYPE_SIMPLE_ACTION_GROUP)

static void
set_lesson (CaromLesson **place, CaromLesson *lesson)
{
  G_GNUC_UNUSED g_autoptr (CaromLesson) old = *place;

  *place = lesson != NULL ? carom_lesson_ref (lesson) : NULL;
}

static void
mark_saved (CaromLessons *self)
{
  carom_autosave_forget (self->autosave);
  g_free (self->saved_text);
  self->saved_text = carom_lesson_format (self->lesson);
}

static gboolean
is_modified (const CaromLessons *self)
{
  g_autofree char *text = self->saved_text != NULL ? carom_lesson_format (self->lesson) : NULL;

  return g_strcmp0 (text, self->saved_text) != 0;
}

static char *
describe_place (const CaromLessons *self)
{
  g_autofree char *step = g_strdup_printf (
      _ ("%u of %u"), carom_lesson_player_get_index (self->player) + 1, self->lesson->steps->len);

  return g_strjoin (" · ", self->lesson->title, step, NULL);
}

static void
describe (gpointer data, CaromWork *work)
{
  const CaromLessons *self = data;

  if (!is_modified (self))
    return;

  *work = (CaromWork){ CAROM_WORK_LESSON, g_strdup (self->lesson->title),
                       .text = carom_lesson_format (self->lesson) };
  g_set_object (&work->file, self->file);
}

static void
on_player_changed (CaromLessons *self)
{
  CaromLesson *lesson = carom_lesson_player_get_lesson (self->player);
  const gboolean is_editing = carom_lesson_player_is_editing (self->player);
  GActionMap *actions = G_ACTION_MAP (self);

  if (lesson != self->lesson)
    {
      GFile *file = lesson == self->next ? self->next_file : NULL;

      set_lesson (&self->lesson, lesson);
      g_set_object (&self->file, file);
      g_clear_pointer (&self->saved_text, g_free);
      carom_autosave_forget (self->autosave);
    }
  if (is_editing)
    carom_autosave_touch (self->autosave);

  g_autofree char *caption = lesson != NULL ? describe_place (self) : g_strdup ("");

  gtk_label_set_text (self->caption, caption);
  carom_widget_set_css_class (self->window, "in-lesson", lesson != NULL);
  carom_action_enable (actions, "edit", lesson != NULL && !is_editing);
  carom_action_enable (actions, "finish", is_editing);
  carom_action_enable (actions, "save", lesson != NULL);
  carom_action_enable (actions, "save-as", lesson != NULL);
  carom_action_enable (actions, "close", lesson != NULL);
}

/* --- Saving --- */

static void
save_to (gpointer data, GFile *file)
{
  CaromLessons *self = data;
  g_autoptr (GError) error = NULL;

  if (!carom_lesson_save (self->lesson, file, &error))
    {
      carom_show_failure (self->window, _ ("Could Not Save the Lesson"), error);
      return;
    }

  carom_recent_add (file);
  g_set_object (&self->file, file);
  mark_saved (self);

  /* What was read from this very file is now out of date. */
  if (self->sequel != NULL && (self->next_file == NULL || !g_file_equal (self->next_file, file)))
    self->sequel (self);
}

static void
save (CaromLessons *self, gboolean asks_where)
{
  g_autofree char *name = g_strconcat (self->lesson->title, ".lesson", NULL);

  if (self->file != NULL && !asks_where)
    save_to (self, self->file);
  else
    carom_chooser_ask_to_save (&self->chooser, self->window, _ ("Save Lesson"), self->file,
                               g_strdelimit (name, "/\\", '-'), save_to, self);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CAROM_LESSONS (self)->sequel = NULL;
  save (self, g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"));
}

static gboolean
on_save_key (GtkWidget *window, GVariant *action, gpointer data)
{
  CaromLessons *self = data;

  return carom_lesson_player_is_editing (self->player) &&
         gtk_widget_activate_action (window, g_variant_get_string (action, NULL), NULL);
}

/* The keys that save a scene save the lesson instead, while it is being edited. */
static void
borrow_save_keys (CaromLessons *self)
{
  static const char *const keys[][2] = { { "<Control>s", "lessons.save" },
                                         { "<Control><Shift>s", "lessons.save-as" } };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i][0]),
                                         gtk_callback_action_new (on_save_key, self, NULL), "s",
                                         keys[i][1]));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->window), controller);
}

/* --- Leaving one lesson for another --- */

static void
on_answer (CaromLessons *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "save"))
    save (self, FALSE);
  else if (g_str_equal (response, "discard"))
    self->sequel (self);
}

static void
leave_for (CaromLessons *self, Sequel sequel, CaromLesson *next, GFile *file)
{
  if (self->question != NULL || self->chooser.dialog != NULL)
    return;

  self->sequel = sequel;
  set_lesson (&self->next, next);
  g_set_object (&self->next_file, file);
  if (!is_modified (self))
    {
      sequel (self);
      return;
    }

  g_set_weak_pointer (&self->question,
                      GTK_WIDGET (carom_ask_about_changes (self->window, self->lesson->title)));
  g_signal_connect_object (self->question, "response", G_CALLBACK (on_answer), self,
                           G_CONNECT_SWAPPED);
}

static void
start_next (CaromLessons *self)
{
  carom_lesson_player_start (self->player, self->next);
}

static void
write_next (CaromLessons *self)
{
  carom_lesson_author_add_step (self->author, self->next, 0);
  /* Its scene may be the user's only copy, so even a new lesson counts as changed. */
  self->saved_text = g_strdup ("");
}

static void
close_lesson (CaromLessons *self)
{
  carom_lesson_player_stop (self->player);
}

static void
close_window (CaromLessons *self)
{
  carom_document_close (self->document);
}

void
carom_lessons_close_window (CaromLessons *self)
{
  leave_for (self, close_window, NULL, NULL);
}

void
carom_lessons_open (CaromLessons *self, CaromLesson *lesson, GFile *file)
{
  leave_for (self, start_next, lesson, file);
}

void
carom_lessons_recover (CaromLessons *self, CaromLesson *lesson, GFile *file,
                       CaromRecoveryFile *draft)
{
  carom_lesson_player_edit (self->player, lesson, 0);
  carom_lesson_player_reload (self->player);
  g_set_object (&self->file, file);
  self->saved_text = g_strdup ("");
  carom_autosave_adopt (self->autosave, draft);
}

static void
on_loaded (gpointer self, CaromLoad *load)
{
  carom_lessons_open (self, load->lesson, load->file);
}

static void
open_chosen (gpointer self, GFile *file)
{
  carom_load (CAROM_LESSONS (self)->window, (CaromLoad){ file, CAROM_LOAD_LESSON }, on_loaded,
              self);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessons *self = data;

  carom_chooser_ask_to_open (&self->chooser, self->window, _ ("Open Lesson"), CAROM_FILTER_LESSONS,
                             open_chosen, self);
}

static void
on_start (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (CaromLesson) lesson = carom_course_load (g_variant_get_string (name, NULL));

  if (lesson != NULL)
    leave_for (self, start_next, lesson, NULL);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (CaromLesson) lesson = carom_lesson_new (_ ("My Lesson"));

  leave_for (self, write_next, lesson, NULL);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  leave_for (self, close_lesson, NULL, NULL);
}

/* --- The rest --- */

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessons *self = data;

  /* One of the course's becomes the teacher's own copy. */
  g_clear_pointer (&self->lesson->name, g_free);
  if (self->saved_text == NULL)
    mark_saved (self);
  carom_lesson_player_edit (self->player, self->lesson,
                            carom_lesson_player_get_index (self->player));
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const CaromLessons *self = data;
  g_autoptr (GError) error = NULL;

  if (carom_lesson_validate (self->lesson, &error))
    carom_lesson_player_finish_editing (self->player);
  else
    carom_show_failure (self->window, _ ("The Lesson Is Not Ready"), error);
}

static void
on_forget (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (!carom_progress_forget_all (&error))
    carom_show_failure (CAROM_LESSONS (self)->window, _ ("Could Not Forget the Progress"), error);
}

static void
carom_lessons_finalize (GObject *object)
{
  CaromLessons *self = CAROM_LESSONS (object);

  carom_chooser_clear (&self->chooser);
  g_clear_weak_pointer (&self->question);
  set_lesson (&self->lesson, NULL);
  set_lesson (&self->next, NULL);
  g_clear_object (&self->file);
  g_clear_object (&self->next_file);
  g_free (self->saved_text);
  g_object_unref (self->autosave);
  g_object_unref (self->author);
  g_object_unref (self->player);

  G_OBJECT_CLASS (carom_lessons_parent_class)->finalize (object);
}

static void
carom_lessons_class_init (CaromLessonsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_lessons_finalize;
}

static void
carom_lessons_init (CaromLessons *self)
{
  static const GActionEntry entries[] = {
    { "start", on_start, "s" }, { "open", on_open },     { "new", on_new },
    { "edit", on_edit },        { "finish", on_finish }, { "save", on_save },
    { "save-as", on_save },     { "close", on_close },   { "forget", on_forget },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

CaromLessons *
carom_lessons_new (GtkWindow *window, CaromDocument *document, GtkStack *stack, GtkBox *slot,
                   GtkLabel *caption)
{
  CaromLessons *self = g_object_new (CAROM_TYPE_LESSONS, NULL);
  CaromLessonPanel *panel = g_object_new (CAROM_TYPE_LESSON_PANEL, NULL);
  CaromLessonEditor *editor = g_object_new (CAROM_TYPE_LESSON_EDITOR, NULL);

  gtk_box_append (slot, GTK_WIDGET (panel));
  gtk_box_append (slot, GTK_WIDGET (editor));
  self->window = window;
  self->caption = caption;
  self->document = document;
  self->autosave = carom_autosave_new (window, describe, self);
  self->player = carom_lesson_player_new (document, stack, panel);
  self->author = carom_lesson_author_new (document, self->player, editor);

  gtk_widget_insert_action_group (GTK_WIDGET (window), "lessons", G_ACTION_GROUP (self));
  gtk_widget_insert_action_group (GTK_WIDGET (window), "lesson", G_ACTION_GROUP (self->player));
  gtk_widget_insert_action_group (GTK_WIDGET (window), "author", G_ACTION_GROUP (self->author));
  g_signal_connect_object (self->player, "changed", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "edited", G_CALLBACK (carom_autosave_touch), self->autosave,
                           G_CONNECT_SWAPPED);
  on_player_changed (self);
  borrow_save_keys (self);
  return self;
}

GActionGroup *
carom_lessons_get_step_actions (CaromLessons *self)
{
  return G_ACTION_GROUP (self->player);
}
