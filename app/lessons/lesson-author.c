#include "app/lessons/lesson-author.h"

#include "app/lessons/reviewer.h"
#include "app/lessons/step-capture.h"
#include "ui/common/actions.h"
#include "ui/common/code-view.h"

/* Changes that are undone together while they follow each other. The editor numbers its own. */
enum
{
  RUN_NONE,
  RUN_VIEW,
  RUN_FIRST_OF_EDITOR,
};

struct _CaromLessonAuthor
{
  GSimpleActionGroup parent_instance;

  const CaromLessonHost *host;
  CaromLessonEditor *editor;
  CaromLessonHistory *history; /* NULL while it is stopped. */
  CaromStepCapture *capture;
  CaromReviewer reviewer;
};

G_DEFINE_FINAL_TYPE (CaromLessonAuthor, carom_lesson_author, G_TYPE_SIMPLE_ACTION_GROUP)

static CaromLesson *
get_lesson (const CaromLessonAuthor *self)
{
  return carom_lesson_history_get_lesson (self->history);
}

static CaromLessonPlace
get_place (const CaromLessonAuthor *self)
{
  return carom_lesson_history_get_place (self->history);
}

static const CaromLessonStep *
get_step (const CaromLessonAuthor *self)
{
  return carom_lesson_get_step (get_lesson (self), get_place (self).step);
}

static CaromCanvas *
get_canvas (const CaromLessonAuthor *self)
{
  return carom_page_get_parts (carom_pages_get_front (self->host->pages)).canvas;
}

/* --- From the lesson to the screen --- */

static void
enable_actions (CaromLessonAuthor *self)
{
  const guint n_steps = get_lesson (self)->steps->len;
  const CaromLessonPlace place = get_place (self);
  GActionMap *actions = G_ACTION_MAP (self);

  carom_action_enable (actions, "undo", carom_lesson_history_can_undo (self->history));
  carom_action_enable (actions, "redo", carom_lesson_history_can_redo (self->history));
  carom_action_enable (actions, "previous", place.step > 0);
  carom_action_enable (actions, "move-earlier", place.step > 0);
  carom_action_enable (actions, "next", place.step + 1 < n_steps);
  carom_action_enable (actions, "move-later", place.step + 1 < n_steps);
  carom_action_enable (actions, "add", n_steps < CAROM_MAX_LESSON_STEPS);
  carom_action_enable (actions, "remove", n_steps > 1);
  carom_action_enable (actions, "remove-solution", get_step (self)->solution != NULL);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "edit-solution")),
      g_variant_new_boolean (place.is_solution));
}

static void
prepare_forms (CaromLessonAuthor *self)
{
  carom_lesson_editor_prepare (self->editor, get_lesson (self), get_place (self).step,
                               carom_pages_get_workspace (self->host->pages));
}

static void
show_words (CaromLessonAuthor *self)
{
  carom_lesson_editor_show (self->editor, get_lesson (self), get_place (self).step);
  prepare_forms (self);
  carom_lesson_host_show_place (self->host, get_lesson (self), get_place (self).step);
  enable_actions (self);
  carom_reviewer_start (&self->reviewer, get_lesson (self), get_place (self).step);
}

/* A step without a solution offers its own scene to make one from. */
static void
show_step (CaromLessonAuthor *self)
{
  const CaromLessonStep *step = get_step (self);
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (
      get_place (self).is_solution && step->solution != NULL ? step->solution : step->scene);

  carom_lesson_host_show_scene (self->host, step, workspace);
  carom_step_capture_watch (self->capture, get_lesson (self));
  show_words (self);
}

/* --- From the screen to the lesson --- */

static void
commit (CaromLessonAuthor *self, CaromLesson *lesson, CaromLessonPlace place, guint run)
{
  carom_lesson_history_commit (self->history, lesson, place, run);
  enable_actions (self);
  carom_reviewer_start (&self->reviewer, get_lesson (self), get_place (self).step);
}

static void
on_screen_changed (CaromLessonAuthor *self, gboolean is_edit)
{
  const CaromLessonPlace place = get_place (self);
  g_autoptr (CaromLesson) lesson = carom_lesson_copy (get_lesson (self));

  if (carom_step_capture_take (self->capture, lesson, place))
    commit (self, lesson, place, is_edit ? RUN_NONE : RUN_VIEW);
}

void
carom_lesson_author_flush (CaromLessonAuthor *self)
{
  carom_code_views_flush (GTK_WIDGET (self->host->window));
  carom_step_capture_flush (self->capture);
}

/* A copy to change, with all that is on screen. */
static CaromLesson *
begin_change (CaromLessonAuthor *self)
{
  carom_lesson_author_flush (self);
  return carom_lesson_copy (get_lesson (self));
}

static void
on_edited (CaromLessonAuthor *self, guint run)
{
  g_autoptr (CaromLesson) lesson = begin_change (self);

  carom_lesson_editor_read (self->editor, lesson,
                            carom_lesson_edit_step (lesson, get_place (self).step));
  commit (self, lesson, get_place (self), RUN_FIRST_OF_EDITOR + run);
}

void
carom_lesson_author_set_scene (CaromLessonAuthor *self, CaromWorkspace *workspace)
{
  carom_lesson_author_flush (self);
  carom_pages_set_workspace (self->host->pages, workspace);
  on_screen_changed (self, TRUE);
  carom_step_capture_watch (self->capture, get_lesson (self));
}

/* --- The actions --- */

static void
go_to (CaromLessonAuthor *self, CaromLessonPlace place)
{
  carom_lesson_author_flush (self);
  carom_lesson_history_set_place (self->history, place);
  show_step (self);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_to (self, (CaromLessonPlace){ get_place (self).step + 1 });
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_to (self, (CaromLessonPlace){ get_place (self).step - 1 });
}

static void
on_edit_solution (GSimpleAction *action, GVariant *state, gpointer self)
{
  go_to (self, (CaromLessonPlace){ get_place (self).step, g_variant_get_boolean (state) });
}

static void
on_remove_solution (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (CaromLesson) lesson = begin_change (self);
  const guint index = get_place (self).step;

  g_clear_pointer (&carom_lesson_edit_step (lesson, index)->solution, carom_frozen_scene_unref);
  commit (self, lesson, (CaromLessonPlace){ index }, RUN_NONE);
  show_step (self);
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonAuthor *self = data;
  g_autoptr (CaromLesson) lesson = begin_change (self);
  const guint index = get_place (self).step + 1;

  carom_step_capture_insert (self->host->pages, lesson, index);
  commit (self, lesson, (CaromLessonPlace){ index }, RUN_NONE);
  show_words (self);
  carom_lesson_editor_write (self->editor);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (CaromLesson) lesson = begin_change (self);

  g_ptr_array_remove_index (lesson->steps, get_place (self).step);
  commit (self, lesson, (CaromLessonPlace){ MIN (get_place (self).step, lesson->steps->len - 1) },
          RUN_NONE);
  show_step (self);
}

static void
move_step (CaromLessonAuthor *self, CaromSense sense)
{
  g_autoptr (CaromLesson) lesson = begin_change (self);
  const CaromLessonPlace place = get_place (self);

  carom_lesson_move_step (lesson, place.step, place.step + sense);
  commit (self, lesson, (CaromLessonPlace){ place.step + sense, place.is_solution }, RUN_NONE);
  show_words (self);
}

static void
on_move_earlier (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_step (self, CAROM_BACKWARD);
}

static void
on_move_later (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_step (self, CAROM_FORWARD);
}

/* Within a step, the user stays zoomed in where they were, or typing where they were. */
static void
travel (CaromLessonAuthor *self, void (*go) (CaromLessonHistory *))
{
  const guint index = get_place (self).step;
  const CaromCanvas *canvas = get_canvas (self);
  const CaromCamera camera = carom_canvas_get_camera (get_canvas (self));
  g_autoptr (GtkWidget) focus = NULL;

  /* The change may take away the row of a form that has the focus. */
  g_set_object (&focus, gtk_window_get_focus (self->host->window));
  go (self->history);
  show_step (self);

  const gboolean is_typing =
      focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->editor));

  if (get_place (self).step == index && get_canvas (self) == canvas)
    carom_canvas_set_camera (get_canvas (self), camera);
  if (is_typing && GTK_IS_TEXT (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  else if (is_typing)
    gtk_widget_grab_focus (focus);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (carom_canvas_call_off (get_canvas (self)))
    return;

  carom_lesson_author_flush (self);
  travel (self, carom_lesson_history_undo);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  travel (self, carom_lesson_history_redo);
}

/* --- Starting and stopping --- */

void
carom_lesson_author_start (CaromLessonAuthor *self, CaromLessonHistory *history)
{
  g_set_object (&self->history, history);
  carom_lesson_host_predict (self->host, NULL);
  carom_pages_override_undo (self->host->pages, G_ACTION_GROUP (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self->host->window), "lesson", G_ACTION_GROUP (self));
  gtk_widget_show (GTK_WIDGET (self->editor));
  show_step (self);
}

static void
stop_watching (CaromLessonAuthor *self)
{
  carom_step_capture_stop (self->capture);
  carom_reviewer_cancel (&self->reviewer);
}

void
carom_lesson_author_stop (CaromLessonAuthor *self)
{
  if (self->history == NULL)
    return;

  stop_watching (self);
  carom_pages_refocus (self->host->pages);
  gtk_widget_hide (GTK_WIDGET (self->editor));
  gtk_widget_insert_action_group (GTK_WIDGET (self->host->window), "lesson", NULL);
  carom_pages_override_undo (self->host->pages, NULL);
  g_clear_object (&self->history);
}

gboolean
carom_lesson_author_is_running (CaromLessonAuthor *self)
{
  return self->history != NULL;
}

static void
carom_lesson_author_finalize (GObject *object)
{
  carom_reviewer_cancel (&CAROM_LESSON_AUTHOR (object)->reviewer);
  g_clear_object (&CAROM_LESSON_AUTHOR (object)->history);
  g_object_unref (CAROM_LESSON_AUTHOR (object)->capture);

  G_OBJECT_CLASS (carom_lesson_author_parent_class)->finalize (object);
}

static void
carom_lesson_author_class_init (CaromLessonAuthorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_lesson_author_finalize;
}

static void
carom_lesson_author_init (CaromLessonAuthor *self)
{
  static const GActionEntry entries[] = {
    { "undo", on_undo },
    { "redo", on_redo },
    { "next", on_next },
    { "previous", on_previous },
    { "add", on_add },
    { "remove", on_remove },
    { "move-earlier", on_move_earlier },
    { "move-later", on_move_later },
    { "edit-solution", .state = "false", .change_state = on_edit_solution },
    { "remove-solution", on_remove_solution },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

CaromLessonAuthor *
carom_lesson_author_new (const CaromLessonHost *host, CaromLessonEditor *editor)
{
  CaromLessonAuthor *self = g_object_new (CAROM_TYPE_LESSON_AUTHOR, NULL);

  self->host = host;
  self->editor = editor;
  self->reviewer.editor = editor;
  self->capture = carom_step_capture_new (host->pages);
  g_signal_connect_object (self->capture, "due", G_CALLBACK (on_screen_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "opening", G_CALLBACK (prepare_forms), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host->document, "flush", G_CALLBACK (carom_lesson_author_flush), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (host->window, "unrealize", G_CALLBACK (stop_watching), self,
                           G_CONNECT_SWAPPED);
  return self;
}
