#include "app/lessons/lesson-author.h"

#include "core/formats/scene-file.h"
#include "ui/common/actions.h"
#include "ui/lessons/lesson-dress.h"

struct _CaromLessonAuthor
{
  GSimpleActionGroup parent_instance;

  CaromDocument *document;
  CaromLessonPlayer *player;
  CaromLessonEditor *editor;
};

G_DEFINE_FINAL_TYPE (CaromLessonAuthor, carom_lesson_author, G_TYPE_SIMPLE_ACTION_GROUP)

static CaromLesson *
get_lesson (const CaromLessonAuthor *self)
{
  return carom_lesson_player_get_lesson (self->player);
}

static guint
get_index (const CaromLessonAuthor *self)
{
  return carom_lesson_player_get_index (self->player);
}

static void
capture (const CaromLessonAuthor *self, CaromLessonStep *step)
{
  const CaromLessonView view = carom_page_get_view (carom_lesson_player_get_page (self->player));

  carom_lesson_view_write (&view, step, carom_document_get_workspace (self->document));
}

/* The window's scene is in the lesson by now, so replacing it loses nothing. */
static void
go_to (const CaromLessonAuthor *self, CaromLesson *lesson, guint index)
{
  carom_lesson_player_edit (self->player, lesson, index);
  carom_lesson_player_reload (self->player);
}

void
carom_lesson_author_add_step (CaromLessonAuthor *self, CaromLesson *lesson, guint index)
{
  capture (self, carom_lesson_insert_step (lesson, index));
  go_to (self, lesson, index);
  carom_lesson_editor_write (self->editor);
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_lesson_author_add_step (self, get_lesson (self), get_index (self) + 1);
}

static void
on_keep_view (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  capture (self, carom_lesson_get_step (get_lesson (self), get_index (self)));
  go_to (self, get_lesson (self), get_index (self));
}

static void
on_keep_solution (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const CaromLessonAuthor *self = data;
  CaromLessonStep *step = carom_lesson_get_step (get_lesson (self), get_index (self));

  g_free (step->solution);
  step->solution = carom_workspace_format (carom_document_get_workspace (self->document));
  go_to (self, get_lesson (self), get_index (self));
}

static void
move_to (const CaromLessonAuthor *self, guint index)
{
  carom_lesson_move_step (get_lesson (self), get_index (self), index);
  carom_lesson_player_edit (self->player, get_lesson (self), index);
}

static void
on_move_earlier (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_to (self, get_index (self) - 1);
}

static void
on_move_later (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_to (self, get_index (self) + 1);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CaromLesson *lesson = get_lesson (self);

  g_ptr_array_remove_index (lesson->steps, get_index (self));
  go_to (self, lesson, MIN (get_index (self), lesson->steps->len - 1));
}

static void
update (CaromLessonAuthor *self)
{
  const gboolean is_editing = carom_lesson_player_is_editing (self->player);
  const guint n_steps = is_editing ? get_lesson (self)->steps->len : 0;
  GActionMap *actions = G_ACTION_MAP (self);

  carom_action_enable (actions, "add", is_editing && n_steps < CAROM_MAX_LESSON_STEPS);
  carom_action_enable (actions, "keep-view", is_editing);
  carom_action_enable (actions, "keep-solution", is_editing);
  carom_action_enable (actions, "move-earlier", is_editing && get_index (self) > 0);
  carom_action_enable (actions, "move-later", get_index (self) + 1 < n_steps);
  carom_action_enable (actions, "remove", n_steps > 1);

  if (is_editing)
    carom_lesson_editor_show (self->editor, get_lesson (self), get_index (self));
  gtk_widget_set_visible (GTK_WIDGET (self->editor), is_editing);
}

static void
carom_lesson_author_class_init (CaromLessonAuthorClass *klass)
{
}

static void
carom_lesson_author_init (CaromLessonAuthor *self)
{
  static const GActionEntry entries[] = {
    { "add", on_add },
    { "keep-view", on_keep_view },
    { "keep-solution", on_keep_solution },
    { "move-earlier", on_move_earlier },
    { "move-later", on_move_later },
    { "remove", on_remove },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

CaromLessonAuthor *
carom_lesson_author_new (CaromDocument *document, CaromLessonPlayer *player,
                         CaromLessonEditor *editor)
{
  CaromLessonAuthor *self = g_object_new (CAROM_TYPE_LESSON_AUTHOR, NULL);

  self->document = document;
  self->player = player;
  self->editor = editor;
  g_signal_connect_object (player, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
