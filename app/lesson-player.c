#include "app/lesson-player.h"

#include "core/edit/job.h"
#include "core/formats/scene-file.h"
#include "core/teach/goal.h"
#include "core/teach/lesson-course.h"
#include "core/teach/progress.h"
#include "ui/common/actions.h"
#include "ui/teach/lesson-dress.h"

typedef struct
{
  CaromLesson *lesson;
  guint index;
} Place;

struct _CaromLessonPlayer
{
  GSimpleActionGroup parent_instance;

  CaromDocument *document;
  GtkStack *stack;
  CaromLessonPanel *panel;

  Place place;
  gboolean is_editing;
  char *progress_key;
  GHashTable *books; /* By step: what the user has made of each, so that moving on loses nothing. */
  CaromJob check;

  /* What follows if the document takes the book. */
  Place wanted;
  CaromBook *wanted_book;
  gboolean wants_solution;
};

G_DEFINE_FINAL_TYPE (CaromLessonPlayer, carom_lesson_player, G_TYPE_SIMPLE_ACTION_GROUP)

static guint changed_signal;

static CaromLessonStep *
get_step (Place place)
{
  return carom_lesson_get_step (place.lesson, place.index);
}

static void
set_place (Place *place, Place other)
{
  g_autoptr (CaromLesson) old = place->lesson;

  *place = (Place){ other.lesson != NULL ? carom_lesson_ref (other.lesson) : NULL, other.index };
}

/* Returns whether the step is done. A home that cannot be written must not stop a class. */
static gboolean
remember (CaromLessonPlayer *self, gboolean is_done)
{
  CaromProgressRecord record =
      carom_progress_load (self->progress_key, self->place.lesson->steps->len);
  g_autoptr (GError) error = NULL;

  record.step = self->place.index;
  record.is_done[record.step] |= is_done;
  if (!carom_progress_save (self->progress_key, &record, &error))
    g_message ("%s", error->message);
  return record.is_done[record.step];
}

static void
enable_actions (CaromLessonPlayer *self)
{
  const CaromLesson *lesson = self->place.lesson;
  const CaromLessonStep *step = lesson != NULL && !self->is_editing ? get_step (self->place) : NULL;
  g_autofree char *sequel = step != NULL ? carom_course_dup_next (lesson) : NULL;
  const gboolean is_solvable = step != NULL && carom_lesson_step_has_solution (step);
  GActionMap *actions = G_ACTION_MAP (self);

  carom_action_enable (actions, "next",
                       sequel != NULL ||
                           (lesson != NULL && self->place.index + 1 < lesson->steps->len));
  carom_action_enable (actions, "previous", self->place.index > 0);
  carom_action_enable (actions, "restart", step != NULL);
  carom_action_enable (actions, "check",
                       step != NULL && carom_lesson_step_has (step, CAROM_LESSON_GOAL));
  carom_action_enable (actions, "solution", is_solvable);
  carom_action_enable (actions, "reveal", is_solvable);
}

static void
arrive (CaromLessonPlayer *self, Place place, gboolean is_editing)
{
  const gboolean is_reading = place.lesson != NULL && !is_editing;

  if (place.lesson != self->place.lesson || is_editing != self->is_editing)
    {
      g_hash_table_remove_all (self->books);
      g_free (self->progress_key);
      self->progress_key = is_reading ? carom_progress_dup_key (place.lesson) : NULL;
    }

  carom_job_cancel (&self->check);
  set_place (&self->place, place);
  self->is_editing = is_editing;
  if (is_reading)
    carom_lesson_panel_show (self->panel, place.lesson, place.index,
                             remember (self, !carom_lesson_step_has_task (get_step (place))));
  gtk_widget_set_visible (GTK_WIDGET (self->panel), is_reading);
  enable_actions (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
set_predicting (CaromLessonPlayer *self, gboolean predicts)
{
  GActionGroup *window = G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self->stack)));

  if (g_action_group_has_action (window, "predict"))
    g_action_group_change_action_state (window, "predict", g_variant_new_boolean (predicts));
}

static void
stop_hiding (CaromLessonPlayer *self)
{
  carom_action_enable (G_ACTION_MAP (self), "reveal", FALSE);
  set_predicting (self, FALSE);
}

static void
explain (CaromLessonPlayer *self)
{
  carom_lesson_panel_explain (self->panel);
  stop_hiding (self);
}

static void
on_opened (CaromLessonPlayer *self)
{
  g_autoptr (CaromBook) book = g_steal_pointer (&self->wanted_book);
  CaromLessonView view;

  if (book != carom_document_get_book (self->document))
    return;

  const CaromLessonStep *step = get_step (self->wanted);

  arrive (self, self->wanted, self->is_editing && self->wanted.lesson == self->place.lesson);
  if (!self->is_editing)
    g_hash_table_insert (self->books, (gpointer) step, g_object_ref (book));

  /* It fails only if the user left the step's scene on another page. */
  if (carom_lesson_view_read (&view, step, book, NULL))
    carom_page_set_view (carom_lesson_player_get_page (self), &view);
  set_predicting (self, step->predicts && !self->is_editing);
  if (self->wants_solution)
    explain (self);
}

typedef enum
{
  MAY_DISCARD = 1 << 0,
  IS_SOLUTION = 1 << 1,
} Terms;

/* Takes @book. */
static void
offer (CaromLessonPlayer *self, Place place, CaromBook *book, Terms terms)
{
  g_autoptr (CaromBook) taken = book;

  self->wants_solution = (terms & IS_SOLUTION) != 0;
  set_place (&self->wanted, place);
  g_set_object (&self->wanted_book, book);
  carom_document_show (self->document, taken, place.lesson->title, (terms & MAY_DISCARD) != 0);
}

static gboolean
is_same (gpointer step, gpointer book, gpointer other)
{
  return book == other;
}

/* A step's scene may be replaced without asking, but not one of the user's own. */
static Terms
get_terms (CaromLessonPlayer *self)
{
  const gboolean is_on_script =
      carom_document_get_file (self->document) == NULL &&
      g_hash_table_find (self->books, is_same, carom_document_get_book (self->document)) != NULL;

  return is_on_script ? MAY_DISCARD : 0;
}

static void
go_to (CaromLessonPlayer *self, Place place)
{
  CaromBook *book = g_hash_table_lookup (self->books, get_step (place));

  offer (self, place,
         book != NULL ? g_object_ref (book) : carom_lesson_step_open (get_step (place)),
         get_terms (self));
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;
  Place place = { self->place.lesson, self->place.index + 1 };
  g_autoptr (CaromLesson) sequel = NULL;

  if (place.index == place.lesson->steps->len)
    {
      g_autofree char *name = carom_course_dup_next (place.lesson);

      sequel = carom_course_load (name);
      place = (Place){ sequel, 0 };
    }
  go_to (self, place);
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;

  go_to (self, (Place){ self->place.lesson, self->place.index - 1 });
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;

  offer (self, self->place, carom_lesson_step_open (get_step (self->place)), get_terms (self));
}

static void
on_solution (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;
  const CaromLessonStep *step = get_step (self->place);

  if (carom_lesson_step_has (step, CAROM_LESSON_GOAL))
    offer (self, self->place, carom_book_parse (step->solution, NULL),
           get_terms (self) | IS_SOLUTION);
  else
    explain (self);
}

/* --- Checking a goal, on a thread, since a teacher's may take long --- */

typedef struct
{
  CaromGoal *goal;
  CaromBook *book;
  char *shortfall;
} Check;

static void
run_check (gpointer work, GCancellable *cancellable)
{
  Check *check = work;

  check->shortfall = carom_goal_find_shortfall (check->goal, check->book, cancellable);
}

static void
finish_check (gpointer self, gpointer work)
{
  carom_lesson_panel_judge (CAROM_LESSON_PLAYER (self)->panel, ((const Check *) work)->shortfall);
}

static void
free_check (gpointer work)
{
  Check *check = work;

  carom_goal_free (check->goal);
  g_object_unref (check->book);
  g_free (check->shortfall);
  g_free (check);
}

static void
on_check (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const CaromJobKind kind = { run_check, finish_check, free_check };
  CaromLessonPlayer *self = data;
  g_autofree char *scene = carom_book_format (carom_document_get_book (self->document));
  Check *check = g_new0 (Check, 1);

  /* A copy, as the user may go on editing. */
  check->book = carom_book_parse (scene, NULL);
  check->goal = carom_goal_new (get_step (self->place), NULL);
  carom_lesson_panel_wait (self->panel);
  carom_job_start (&self->check, &kind, self, check);
}

static void
on_solved (CaromLessonPlayer *self)
{
  remember (self, TRUE);
  stop_hiding (self);
}

static void
on_panel_destroyed (CaromLessonPlayer *self)
{
  carom_job_cancel (&self->check);
}

static void
carom_lesson_player_finalize (GObject *object)
{
  CaromLessonPlayer *self = CAROM_LESSON_PLAYER (object);

  carom_job_cancel (&self->check);
  set_place (&self->place, (Place){ NULL });
  set_place (&self->wanted, (Place){ NULL });
  g_clear_object (&self->wanted_book);
  g_hash_table_unref (self->books);
  g_free (self->progress_key);

  G_OBJECT_CLASS (carom_lesson_player_parent_class)->finalize (object);
}

static void
carom_lesson_player_class_init (CaromLessonPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_lesson_player_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_LESSON_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
carom_lesson_player_init (CaromLessonPlayer *self)
{
  static const GActionEntry entries[] = {
    { "next", on_next },   { "previous", on_previous }, { "restart", on_restart },
    { "check", on_check }, { "solution", on_solution }, { "reveal", on_solution },
  };

  self->books = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  enable_actions (self);
}

CaromLessonPlayer *
carom_lesson_player_new (CaromDocument *document, GtkStack *stack, CaromLessonPanel *panel)
{
  CaromLessonPlayer *self = g_object_new (CAROM_TYPE_LESSON_PLAYER, NULL);

  self->document = document;
  self->stack = stack;
  self->panel = panel;
  g_signal_connect_object (document, "opened", G_CALLBACK (on_opened), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (panel, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "destroy", G_CALLBACK (on_panel_destroyed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

CaromLesson *
carom_lesson_player_get_lesson (CaromLessonPlayer *self)
{
  return self->place.lesson;
}

guint
carom_lesson_player_get_index (CaromLessonPlayer *self)
{
  return self->place.index;
}

CaromPage *
carom_lesson_player_get_page (CaromLessonPlayer *self)
{
  return CAROM_PAGE (adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->stack))));
}

void
carom_lesson_player_start (CaromLessonPlayer *self, CaromLesson *lesson)
{
  g_autofree char *key = carom_progress_dup_key (lesson);
  const CaromProgressRecord record = carom_progress_load (key, lesson->steps->len);
  const gboolean is_finished = carom_progress_count_done (&record) == lesson->steps->len;
  const Place place = { lesson, is_finished ? 0 : record.step };

  offer (self, place, carom_lesson_step_open (get_step (place)), 0);
}

void
carom_lesson_player_stop (CaromLessonPlayer *self)
{
  set_predicting (self, FALSE);
  arrive (self, (Place){ NULL }, FALSE);
}

gboolean
carom_lesson_player_is_editing (CaromLessonPlayer *self)
{
  return self->is_editing;
}

void
carom_lesson_player_edit (CaromLessonPlayer *self, CaromLesson *lesson, guint index)
{
  arrive (self, (Place){ lesson, index }, TRUE);
}

void
carom_lesson_player_finish_editing (CaromLessonPlayer *self)
{
  arrive (self, self->place, FALSE);
  go_to (self, self->place);
}

void
carom_lesson_player_reload (CaromLessonPlayer *self)
{
  offer (self, self->place, carom_lesson_step_open (get_step (self->place)), MAY_DISCARD);
}
