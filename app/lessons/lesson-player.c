#include "app/lessons/lesson-player.h"

#include "core/formats/scene-file.h"
#include "core/lessons/goal-check.h"
#include "core/lessons/lesson-course.h"
#include "core/lessons/progress.h"
#include "ui/common/actions.h"
#include "ui/common/controls.h"
#include "ui/common/staging.h"
#include "ui/lessons/lesson-dress.h"

typedef struct
{
  CaromLesson *lesson;
  guint index;
} Place;

/* What the user has made of a step, so that moving on loses nothing. */
typedef struct
{
  CaromWorkspace *workspace;
  char *earlier_scene; /* As it was before any move or solution; NULL while there has been none. */
  guint n_moves;
} Visit;

typedef enum
{
  MAY_DISCARD = 1 << 0,
  IS_SOLUTION = 1 << 1,
  IS_AFRESH = 1 << 2,
} Terms;

struct _CaromLessonPlayer
{
  GSimpleActionGroup parent_instance;

  CaromDocument *document;
  GtkStack *stack;
  CaromLessonPanel *panel;

  Place place;
  gboolean is_editing;
  char *progress_key;
  GHashTable *visits; /* By step. */
  gboolean is_explained;
  CaromJob check;

  /* What follows if the document takes the workspace. */
  Place wanted;
  CaromWorkspace *wanted_workspace;
  Terms terms;
};

G_DEFINE_FINAL_TYPE (CaromLessonPlayer, carom_lesson_player, G_TYPE_SIMPLE_ACTION_GROUP)

static guint changed_signal;

static CaromLessonStep *
get_step (Place place)
{
  return carom_lesson_get_step (place.lesson, place.index);
}

static void
free_visit (gpointer data)
{
  Visit *visit = data;

  g_clear_object (&visit->workspace);
  g_free (visit->earlier_scene);
  g_free (visit);
}

static Visit *
get_visit (CaromLessonPlayer *self)
{
  CaromLessonStep *step = get_step (self->place);

  if (!g_hash_table_contains (self->visits, step))
    g_hash_table_insert (self->visits, step, g_new0 (Visit, 1));
  return g_hash_table_lookup (self->visits, step);
}

static gboolean
find_move (CaromLessonPlayer *self, CaromLessonMove *move)
{
  return carom_lesson_step_get_move (get_step (self->place), get_visit (self)->n_moves, move);
}

static void
set_place (Place *place, Place other)
{
  G_GNUC_UNUSED g_autoptr (CaromLesson) old = place->lesson;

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
  CaromLessonMove move;

  carom_action_enable (actions, "next",
                       sequel != NULL ||
                           (lesson != NULL && self->place.index + 1 < lesson->steps->len));
  carom_action_enable (actions, "previous", self->place.index > 0);
  carom_action_enable (actions, "restart", step != NULL);
  carom_action_enable (actions, "check",
                       step != NULL && carom_lesson_step_has (step, CAROM_LESSON_GOAL));
  carom_action_enable (actions, "solution", is_solvable);
  carom_action_enable (actions, "reveal",
                       (is_solvable && !self->is_explained) ||
                           (step != NULL && find_move (self, &move)));
  carom_action_enable (actions, "conceal",
                       step != NULL &&
                           (get_visit (self)->earlier_scene != NULL || self->is_explained));
}

static void
arrive (CaromLessonPlayer *self, Place place, gboolean is_editing)
{
  const gboolean is_reading = place.lesson != NULL && !is_editing;

  if (place.lesson != self->place.lesson || is_editing != self->is_editing)
    {
      g_hash_table_remove_all (self->visits);
      g_free (self->progress_key);
      self->progress_key = is_reading ? carom_progress_dup_key (place.lesson) : NULL;
    }

  carom_job_cancel (&self->check);
  set_place (&self->place, place);
  self->is_editing = is_editing;
  self->is_explained = FALSE;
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
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self->stack)));

  g_action_group_change_action_state (G_ACTION_GROUP (window), "predict",
                                      g_variant_new_boolean (predicts));
  carom_widget_set_css_class (
      window, "asking",
      predicts && carom_lesson_step_has (get_step (self->place), CAROM_LESSON_QUESTION));
  carom_staging_apply (window);
}

static void
stop_hiding (CaromLessonPlayer *self)
{
  self->is_explained = TRUE;
  enable_actions (self);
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
  g_autoptr (CaromWorkspace) workspace = g_steal_pointer (&self->wanted_workspace);
  CaromLessonView view;

  if (workspace != carom_document_get_workspace (self->document))
    return;

  const CaromLessonStep *step = get_step (self->wanted);

  arrive (self, self->wanted, self->is_editing && self->wanted.lesson == self->place.lesson);
  if (self->terms & IS_AFRESH)
    g_hash_table_remove (self->visits, step);
  if (!self->is_editing)
    g_set_object (&get_visit (self)->workspace, workspace);
  enable_actions (self);

  /* It fails only if the user left the step's scene on another page. */
  if (carom_lesson_view_read (&view, step, workspace, NULL))
    carom_page_set_view (carom_lesson_player_get_page (self), &view);
  g_action_group_change_action_state (
      G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self->stack))), "controls",
      g_variant_new_boolean (step->shows_controls));
  set_predicting (self, step->predicts && !self->is_editing);
  if (self->terms & IS_SOLUTION)
    explain (self);
}

/* Takes @workspace. */
static void
offer (CaromLessonPlayer *self, Place place, CaromWorkspace *workspace, Terms terms)
{
  g_autoptr (CaromWorkspace) taken = workspace;

  self->terms = terms;
  set_place (&self->wanted, place);
  g_set_object (&self->wanted_workspace, workspace);
  carom_document_show (self->document, taken, place.lesson->title, (terms & MAY_DISCARD) != 0);
}

static gboolean
has_workspace (gpointer step, gpointer visit, gpointer workspace)
{
  return ((const Visit *) visit)->workspace == workspace;
}

/* A step's scene may be replaced without asking, but not one of the user's own. */
static Terms
get_terms (CaromLessonPlayer *self)
{
  const gboolean is_on_script =
      carom_document_get_file (self->document) == NULL &&
      g_hash_table_find (self->visits, has_workspace,
                         carom_document_get_workspace (self->document)) != NULL;

  return is_on_script ? MAY_DISCARD : 0;
}

static void
go_to (CaromLessonPlayer *self, Place place)
{
  const Visit *visit = g_hash_table_lookup (self->visits, get_step (place));

  offer (self, place,
         visit != NULL && visit->workspace != NULL ? g_object_ref (visit->workspace)
                                                   : carom_lesson_step_open (get_step (place)),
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

  offer (self, self->place, carom_lesson_step_open (get_step (self->place)),
         get_terms (self) | IS_AFRESH);
}

static void
keep_earlier_scene (CaromLessonPlayer *self)
{
  Visit *visit = get_visit (self);

  /* It has no workspace if the user kept a scene of their own when they finished editing. */
  if (visit->earlier_scene == NULL)
    visit->earlier_scene = visit->workspace != NULL ? carom_workspace_format (visit->workspace)
                                                    : g_strdup (get_step (self->place)->scene);
}

static void
on_solution (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;
  const CaromLessonStep *step = get_step (self->place);

  if (step->solution == NULL)
    {
      explain (self);
      return;
    }

  keep_earlier_scene (self);
  offer (self, self->place, carom_workspace_parse (step->solution, NULL),
         get_terms (self) | IS_SOLUTION);
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const actions[CAROM_N_LESSON_MOVES] = {
    "debug.play", "debug.next-sub-step", "debug.next-frame", "debug.next-event", "debug.next-hit",
  };
  CaromLessonPlayer *self = data;
  CaromLessonMove move;

  if (!find_move (self, &move))
    {
      on_solution (action, parameter, self);
      return;
    }

  keep_earlier_scene (self);
  get_visit (self)->n_moves++;
  enable_actions (self);
  /* Since "play" would pause a run that the user has started. */
  gtk_widget_activate_action (GTK_WIDGET (self->stack), "debug.stop", NULL);
  gtk_widget_activate_action (GTK_WIDGET (self->stack), actions[move], NULL);
}

static void
on_conceal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;

  keep_earlier_scene (self);
  offer (self, self->place, carom_workspace_parse (get_visit (self)->earlier_scene, NULL),
         get_terms (self) | IS_AFRESH);
}

static void
on_checked (gpointer self, const char *shortfall)
{
  carom_lesson_panel_judge (CAROM_LESSON_PLAYER (self)->panel, shortfall);
}

static void
on_check (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;

  carom_lesson_panel_wait (self->panel);
  carom_goal_start_check (&self->check, get_step (self->place),
                          carom_document_get_workspace (self->document), on_checked, self);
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
  g_clear_object (&self->wanted_workspace);
  g_hash_table_unref (self->visits);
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
    { "next", on_next },       { "previous", on_previous }, { "restart", on_restart },
    { "check", on_check },     { "solution", on_solution }, { "reveal", on_reveal },
    { "conceal", on_conceal },
  };

  self->visits = g_hash_table_new_full (NULL, NULL, NULL, free_visit);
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
  set_predicting (self, FALSE);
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
