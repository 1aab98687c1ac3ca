#include "app/lessons/step-task.h"

#include "app/lessons/goal-check.h"
#include "ui/common/actions.h"
#include "ui/common/code-view.h"

struct _CaromStepTask
{
  GObject parent_instance;

  const CaromLessonHost *host;
  CaromLessonPanel *panel;
  GActionMap *actions;

  const CaromLesson *lesson;
  guint index;
  CaromStepVisit *visit;
  GSignalGroup *workspace_signals;
  gboolean is_done;
  gboolean is_explained;
};

G_DEFINE_FINAL_TYPE (CaromStepTask, carom_step_task, G_TYPE_OBJECT)

static guint done_signal;

static const CaromLessonStep *
get_step (const CaromStepTask *self)
{
  return carom_lesson_get_step (self->lesson, self->index);
}

static gboolean
is_practising (const CaromStepTask *self)
{
  return carom_lesson_step_has (get_step (self), CAROM_LESSON_PRACTICE);
}

static void
enable_actions (CaromStepTask *self)
{
  const gboolean is_solvable = carom_lesson_step_has_solution (get_step (self));
  GActionMap *actions = self->actions;
  CaromLessonMove move;

  carom_action_enable (actions, "resume", carom_step_visit_can_resume (self->visit));
  carom_action_enable (actions, "check",
                       carom_lesson_step_has (get_step (self), CAROM_LESSON_GOAL));
  carom_action_enable (actions, "hint", carom_lesson_step_has (get_step (self), CAROM_LESSON_HINT));
  carom_action_enable (actions, "solution", is_solvable);
  carom_action_enable (actions, "reveal",
                       is_practising (self) ? carom_practice_view_can_reveal (self->host->practice)
                                            : (is_solvable && !self->is_explained) ||
                                                  carom_step_visit_find_move (self->visit, &move));
  carom_action_enable (actions, "conceal",
                       is_practising (self)
                           ? carom_practice_view_can_conceal (self->host->practice)
                           : self->is_explained || carom_step_visit_can_take_back (self->visit));
}

/* The page gets its keys back, and a box that is about to be hidden does not keep the focus. */
static void
leave_answer (CaromStepTask *self)
{
  if (carom_lesson_panel_answer_has_focus (self->panel))
    carom_pages_refocus (self->host->pages);
}

/* With its task still to do. */
static void
show_step (CaromStepTask *self)
{
  carom_goal_check_cancel (self->host);
  self->is_explained = FALSE;
  leave_answer (self);
  carom_lesson_panel_show (self->panel, self->lesson, self->index, self->is_done);
  carom_lesson_host_show_place (self->host, self->lesson, self->index);
  carom_lesson_host_show_scene (self->host, get_step (self),
                                carom_step_visit_get_workspace (self->visit));
  g_signal_group_set_target (self->workspace_signals, carom_step_visit_get_workspace (self->visit));
  carom_lesson_host_predict (self->host, get_step (self));
  carom_lesson_host_practise (self->host, get_step (self));
  carom_lesson_panel_focus_answer (self->panel);
  enable_actions (self);
}

void
carom_step_task_begin (CaromStepTask *self, const CaromLesson *lesson, guint index,
                       CaromStepVisit *visit, gboolean is_done)
{
  self->lesson = lesson;
  self->index = index;
  self->visit = visit;
  self->is_done = is_done;
  /* A question is asked anew, and its words are about the picture before the answer. */
  if (carom_lesson_step_has (get_step (self), CAROM_LESSON_QUESTION))
    carom_step_visit_take_back (visit);
  show_step (self);
}

/* --- The actions --- */

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_step_visit_restart (CAROM_STEP_TASK (self)->visit);
  show_step (self);
}

static void
on_resume (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_step_visit_resume (CAROM_STEP_TASK (self)->visit);
  show_step (self);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_lesson_panel_give_hint (CAROM_STEP_TASK (self)->panel);
}

static void
stop_hiding (CaromStepTask *self)
{
  self->is_explained = TRUE;
  leave_answer (self);
  enable_actions (self);
  carom_lesson_host_predict (self->host, NULL);
}

static void
on_solution (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromStepTask *self = data;

  if (get_step (self)->solution != NULL)
    {
      carom_step_visit_show_solution (self->visit);
      show_step (self);
    }
  carom_lesson_panel_explain (self->panel);
  stop_hiding (self);
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const actions[CAROM_N_LESSON_MOVES] = {
    "debug.play", "debug.next-sub-step", "debug.next-frame", "debug.next-event", "debug.next-hit",
  };
  CaromStepTask *self = data;
  CaromLessonMove move;

  if (is_practising (self))
    {
      carom_practice_view_reveal (self->host->practice);
      return;
    }
  if (!carom_step_visit_find_move (self->visit, &move))
    {
      on_solution (action, parameter, self);
      return;
    }

  /* Since "play" would pause a run that the user has started. */
  carom_widget_try_action (self->host->window, "debug.stop");
  carom_step_visit_count_move (self->visit);
  enable_actions (self);
  carom_widget_try_action (self->host->window, actions[move]);
}

static void
on_conceal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromStepTask *self = data;

  if (is_practising (self))
    {
      carom_practice_view_conceal (self->host->practice);
      return;
    }
  carom_step_visit_take_back (self->visit);
  show_step (self);
}

static void
on_checked (gpointer self, const char *shortfall)
{
  carom_lesson_panel_judge (CAROM_STEP_TASK (self)->panel, shortfall);
}

static void
on_check (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromStepTask *self = data;

  carom_lesson_panel_withdraw_verdict (self->panel);
  carom_code_views_flush (GTK_WIDGET (self->host->window));
  carom_goal_check_start (self->host, get_step (self), on_checked, self);
}

static void
on_solved (CaromStepTask *self)
{
  const CaromLessonStep *step = get_step (self);

  self->is_done = TRUE;
  g_signal_emit (self, done_signal, 0);
  carom_lesson_panel_mark_done (self->panel);
  /* The picture then agrees with the answer. */
  if (carom_lesson_step_has (step, CAROM_LESSON_QUESTION) && step->solution != NULL)
    {
      carom_step_visit_show_solution (self->visit);
      carom_lesson_host_show_scene (self->host, step, carom_step_visit_get_workspace (self->visit));
    }
  stop_hiding (self);
}

/* --- The object --- */

static void
carom_step_task_finalize (GObject *object)
{
  g_object_unref (CAROM_STEP_TASK (object)->workspace_signals);

  G_OBJECT_CLASS (carom_step_task_parent_class)->finalize (object);
}

static void
carom_step_task_class_init (CaromStepTaskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_step_task_finalize;
  done_signal = g_signal_new ("done", CAROM_TYPE_STEP_TASK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
carom_step_task_init (CaromStepTask *self)
{
  self->workspace_signals = g_signal_group_new (CAROM_TYPE_WORKSPACE);
}

CaromStepTask *
carom_step_task_new (const CaromLessonHost *host, CaromLessonPanel *panel, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "restart", on_restart },   { "resume", on_resume }, { "check", on_check },
    { "solution", on_solution }, { "reveal", on_reveal }, { "conceal", on_conceal },
    { "hint", on_hint },
  };
  CaromStepTask *self = g_object_new (CAROM_TYPE_STEP_TASK, NULL);

  self->host = host;
  self->panel = panel;
  self->actions = actions;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_group_connect_object (self->workspace_signals, "edited",
                                 G_CALLBACK (carom_lesson_panel_outdate_verdict), panel,
                                 G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host->practice, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (host->practice, "changed", G_CALLBACK (enable_actions), self,
                           G_CONNECT_SWAPPED);
  return self;
}
