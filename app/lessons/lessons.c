#include "app/lessons/lessons.h"

#include "app/busy-task.h"
#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/scene-document.h"
#include "app/lessons/lesson-author.h"
#include "app/lessons/lesson-document.h"
#include "app/lessons/lesson-player.h"
#include "app/lessons/step-capture.h"
#include "app/opening.h"
#include "core/lessons/lesson-course.h"
#include "core/lessons/step-review.h"
#include "ui/common/actions.h"
#include "ui/lessons/course-dialog.h"

#include <glib/gi18n.h>

struct _CaromLessons
{
  GSimpleActionGroup parent_instance;

  CaromLessonHost host;
  CaromLessonPlayer *player;
  CaromLessonAuthor *author;
  CaromLessonEditor *editor;

  /* Once the lesson has been edited, this is the document, also while it is being tried. */
  CaromLessonHistory *history;
  CaromLesson *original; /* The one that was being done when the editor opened, or NULL. */
};

G_DEFINE_FINAL_TYPE (CaromLessons, carom_lessons, G_TYPE_SIMPLE_ACTION_GROUP)

static void
enable_actions (CaromLessons *self)
{
  const gboolean is_playing = carom_lesson_player_get_lesson (self->player) != NULL;
  const gboolean is_editing = carom_lesson_author_is_running (self->author);

  carom_action_enable (G_ACTION_MAP (self), "edit", is_playing);
  carom_action_enable (G_ACTION_MAP (self), "finish", is_editing);
  carom_action_enable (G_ACTION_MAP (self), "close", is_playing || is_editing);
}

static void
clear_edits (CaromLessons *self)
{
  g_clear_object (&self->history);
  g_clear_pointer (&self->original, carom_lesson_unref);
}

void
carom_lessons_stop (CaromLessons *self)
{
  carom_lesson_player_stop (self->player);
  carom_lesson_author_stop (self->author);
  clear_edits (self);
  gtk_label_set_text (self->host.caption, "");
  carom_mode_set_needs (self->host.mode, CAROM_TOOLS_NONE);
  g_object_set (self->host.mode, "in-lesson", FALSE, "all-tools", FALSE, NULL);
  enable_actions (self);
}

/* The scene stays, for the user to go on with. */
static void
close_lesson (gpointer data, CaromLoad *next)
{
  CaromLessons *self = data;
  CaromWorkspace *workspace = carom_pages_get_workspace (self->host.pages);
  const CaromLesson *lesson = self->history != NULL
                                  ? carom_lesson_history_get_lesson (self->history)
                                  : carom_lesson_player_get_lesson (self->player);
  g_autofree char *title = g_strdup (lesson->title);

  carom_lessons_stop (self);
  carom_workspace_mark_saved (workspace);
  carom_document_begin (self->host.document, &carom_scene_document, workspace,
                        &(CaromSource){ .title = title });
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_document_leave (CAROM_LESSONS (self)->host.document, NULL, close_lesson, self);
}

/* --- Editing --- */

static void
resume_editing (CaromLessons *self, guint index)
{
  carom_lesson_player_stop (self->player);
  carom_lesson_history_set_place (self->history, (CaromLessonPlace){ index });
  carom_lesson_author_start (self->author, self->history);
  enable_actions (self);
}

static void
begin_editing (CaromLessons *self, CaromLesson *lesson, guint index, const CaromSource *source)
{
  clear_edits (self);
  self->history = carom_lesson_history_new (lesson);
  carom_document_begin (self->host.document, &carom_lesson_document, self->history, source);
  resume_editing (self, index);
}

static void
edit_open_lesson (gpointer data, CaromLoad *next)
{
  CaromLessons *self = data;
  CaromLesson *original = carom_lesson_ref (carom_lesson_player_get_lesson (self->player));
  /* A copy is no part of the course, so trying it does not lead on to other lessons. */
  g_autoptr (CaromLesson) copy = carom_lesson_copy (original);

  begin_editing (self, copy, carom_lesson_player_get_index (self->player), NULL);
  self->original = original;
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessons *self = data;

  if (self->history != NULL)
    resume_editing (self, carom_lesson_player_get_index (self->player));
  else
    carom_document_leave (self->host.document, NULL, edit_open_lesson, self);
}

static void
write_new_lesson (gpointer data, CaromLoad *next)
{
  CaromLessons *self = data;
  g_autoptr (CaromLesson) lesson = carom_lesson_new (_ ("My Lesson"));

  carom_step_capture_insert (self->host.pages, lesson, 0);
  begin_editing (self, lesson, 0, &(CaromSource){ NULL });
  carom_document_mark_unsaved (self->host.document);
  carom_lesson_editor_write (self->editor);
}

/* The scene goes into the lesson, so only its own file or another lesson could lose changes. */
static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessons *self = data;

  if (carom_mode_is_in_lesson (self->host.mode) ||
      carom_document_get_file (self->host.document) != NULL)
    carom_document_leave (self->host.document, NULL, write_new_lesson, self);
  else
    write_new_lesson (self, NULL);
}

CaromTopicSet
carom_lessons_list_topics (CaromLessons *self)
{
  const CaromLesson *lesson = carom_lesson_player_get_lesson (self->player);
  CaromTopicSet topics = 0;
  CaromTopic topic = 0;

  for (guint i = 0; lesson != NULL && i < lesson->steps->len; i++)
    if (carom_topic_from_name (carom_lesson_get_step (lesson, i)->values[CAROM_LESSON_PRACTICE],
                               &topic))
      topics |= 1U << topic;
  return topics;
}

gboolean
carom_lessons_offer_scene (CaromLessons *self, CaromWorkspace *workspace)
{
  if (!carom_lesson_author_is_running (self->author))
    return FALSE;

  carom_lesson_author_set_scene (self->author, workspace);
  return TRUE;
}

/* --- Trying what was edited --- */

static void
stop_editing (CaromLessons *self, CaromLoad *load)
{
  carom_lesson_author_stop (self->author);
  carom_lesson_player_start (self->player, load,
                             (int) carom_lesson_history_get_place (self->history).step);
  enable_actions (self);
}

/* Whether the user has only looked into the editor. Saving a course's lesson makes it their own. */
static gboolean
is_untouched (CaromLessons *self)
{
  CaromDocument *document = self->host.document;

  carom_lesson_author_flush (self->author);
  return self->original != NULL && !carom_lesson_history_can_undo (self->history) &&
         !carom_lesson_history_can_redo (self->history) && !carom_document_is_modified (document) &&
         (self->original->name == NULL || carom_document_get_file (document) == NULL);
}

static void
resume_original (gpointer data, CaromLoad *load)
{
  CaromLessons *self = data;

  if (!is_untouched (self) || load->lesson != self->original ||
      carom_lesson_player_defer (self->player, load))
    return;

  stop_editing (self, load);
  clear_edits (self);
  carom_document_begin (self->host.document, &carom_lesson_player_document, self->player, NULL);
}

/* A half-written step does not keep the teacher from trying the others. */
typedef struct
{
  CaromLesson *edited;
  CaromLoad *load;
} Trial;

static void
prepare_trial (gpointer work, GCancellable *cancellable)
{
  Trial *trial = work;

  trial->load->lesson = carom_lesson_copy_for_trial (trial->edited);
}

static void
begin_trial (gpointer owner, gpointer work)
{
  CaromLessons *self = owner;
  const Trial *trial = work;

  /* The teacher may have gone on editing while the lesson was being checked. */
  carom_lesson_author_flush (self->author);
  if (carom_lesson_author_is_running (self->author) &&
      trial->edited == carom_lesson_history_get_lesson (self->history))
    stop_editing (self, trial->load);
}

static void
free_trial (gpointer work)
{
  g_autofree Trial *trial = work;

  carom_lesson_unref (trial->edited);
  carom_load_unref (trial->load);
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const CaromJobKind kind = { prepare_trial, begin_trial, free_trial };
  CaromLessons *self = data;
  g_autoptr (CaromLoad) load = carom_load_new (CAROM_LOAD_LESSON, NULL);

  carom_widget_try_action (self->host.window, "debug.stop");
  carom_busy_task_cancel (self->host.window, &kind);
  if (is_untouched (self))
    {
      load->lesson = carom_lesson_ref (self->original);
      carom_progress_store_fetch (self->host.window, load, resume_original, self);
      return;
    }

  const Trial trial = { carom_lesson_ref (carom_lesson_history_get_lesson (self->history)),
                        carom_load_ref (load) };

  carom_busy_task_start (self->host.window, _ ("Checking…"), &kind, self,
                         g_memdup2 (&trial, sizeof trial));
}

/* --- Opening --- */

static void
play (gpointer data, CaromLoad *load)
{
  CaromLessons *self = data;

  /* Another window may have begun it while the user was being asked about their changes. */
  if (carom_lesson_player_defer (self->player, load))
    return;

  carom_lessons_stop (self);
  carom_lesson_player_start (self->player, load, CAROM_STEP_LEFT_OFF);
  carom_document_begin (self->host.document, &carom_lesson_player_document, self->player,
                        &load->source);
  enable_actions (self);
}

static void
on_fetched (gpointer data, CaromLoad *load)
{
  CaromLessons *self = data;

  if (!carom_lesson_player_defer (self->player, load))
    carom_document_leave (self->host.document, load, play, self);
}

static void
edit_recovered (gpointer self, CaromLoad *load)
{
  begin_editing (self, load->lesson, 0, &load->source);
}

void
carom_lessons_open (CaromLessons *self, CaromLoad *load)
{
  if (load->source.recovery != NULL)
    {
      carom_document_leave (self->host.document, load, edit_recovered, self);
      return;
    }

  /* It may be the same lesson again. */
  carom_lesson_player_flush (self->player);
  carom_progress_store_fetch (self->host.window, load, on_fetched, self);
}

static void
on_start (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (CaromLoad) load = carom_load_new (CAROM_LOAD_LESSON, NULL);

  load->lesson = carom_course_load (g_variant_get_string (name, NULL));
  if (load->lesson != NULL)
    carom_lessons_open (self, load);
}

static void
show_course (gpointer data, const GArray *course)
{
  CaromLessons *self = data;
  const CaromLesson *lesson = carom_lesson_player_get_lesson (self->player);

  carom_action_enable (G_ACTION_MAP (self), "choose", TRUE);
  gtk_window_present (GTK_WINDOW (
      carom_course_dialog_new (self->host.window, course, lesson != NULL ? lesson->name : NULL)));
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* So that a double click opens one dialog. */
  g_simple_action_set_enabled (action, FALSE);
  carom_progress_store_list_course (CAROM_LESSONS (self)->host.window, show_course, self);
}

static void
open_chosen (gpointer window, GFile *file)
{
  carom_open_file_as (window, file, CAROM_LOAD_LESSON);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = CAROM_LESSONS (self)->host.window;

  carom_ask_to_open (window, _ ("Open Lesson"), CAROM_FILTER_LESSONS, open_chosen, window);
}

/* --- Forgetting --- */

static void
on_forgotten (gpointer self, const GError *error)
{
  if (error != NULL)
    carom_show_failure (CAROM_LESSONS (self)->host.window, _ ("Could Not Forget the Progress"),
                        error);
}

static void
forget (CaromLessons *self)
{
  carom_lesson_player_forget_all (self->host.window, on_forgotten, self);
}

static void
on_forget (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const CaromResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "forget", _ ("_Forget"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  AdwMessageDialog *dialog = carom_ask (
      CAROM_LESSONS (self)->host.window, _ ("Forget All Progress?"),
      _ ("Every lesson will start afresh, and the work done in its steps will be deleted."),
      responses);

  g_signal_connect_object (dialog, "response::forget", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
}

/* --- The object --- */

static void
carom_lessons_finalize (GObject *object)
{
  CaromLessons *self = CAROM_LESSONS (object);

  clear_edits (self);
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
    { "edit", on_edit },        { "finish", on_finish }, { "close", on_close },
    { "forget", on_forget },    { "choose", on_choose },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

CaromLessons *
carom_lessons_new (const CaromLessonHost *host, GtkBox *slot)
{
  CaromLessons *self = g_object_new (CAROM_TYPE_LESSONS, NULL);
  CaromLessonPanel *panel = g_object_new (CAROM_TYPE_LESSON_PANEL, NULL);

  self->host = *host;
  self->editor = g_object_new (CAROM_TYPE_LESSON_EDITOR, NULL);
  gtk_box_append (slot, GTK_WIDGET (panel));
  gtk_box_append (slot, GTK_WIDGET (self->editor));
  self->player = carom_lesson_player_new (&self->host, panel);
  self->author = carom_lesson_author_new (&self->host, self->editor);

  gtk_widget_insert_action_group (GTK_WIDGET (host->window), "lessons", G_ACTION_GROUP (self));
  enable_actions (self);
  return self;
}
