#include "app/lessons/lesson-player.h"

#include "app/files/scene-document.h"
#include "app/lessons/goal-check.h"
#include "app/lessons/step-task.h"
#include "core/catalog/scene-file.h"
#include "core/lessons/lesson-course.h"
#include "ui/common/actions.h"
#include "ui/common/code-view.h"

#include <glib/gi18n.h>

struct _CaromLessonPlayer
{
  GSimpleActionGroup parent_instance;

  const CaromLessonHost *host;
  CaromLessonPanel *panel;
  CaromStepTask *task;

  CaromLesson *lesson;
  CaromLessonProgress *progress;
  guint index;

  GHashTable *visits; /* By lesson and step. They last as the user goes from lesson to lesson. */
  CaromStepVisit *visit;
};

G_DEFINE_FINAL_TYPE (CaromLessonPlayer, carom_lesson_player, G_TYPE_SIMPLE_ACTION_GROUP)

static guint edited_signal;

/* Those that are running, in every window. They share one user's progress. */
static GSList *players;

static const CaromLessonStep *
get_step (const CaromLessonPlayer *self)
{
  return carom_lesson_get_step (self->lesson, self->index);
}

static gboolean *
get_done (const CaromLessonPlayer *self)
{
  return &self->progress->record.is_done[carom_lesson_get_slot (self->lesson, self->index)];
}

static gboolean
has_step (const CaromLessonPlayer *self, CaromSense sense)
{
  return self->index + sense < self->lesson->steps->len;
}

static gboolean
can_go (const CaromLessonPlayer *self, CaromSense sense)
{
  g_autofree char *neighbour = carom_course_dup_neighbour (self->lesson, sense);

  return has_step (self, sense) || neighbour != NULL;
}

/* --- Showing a step --- */

static void
announce (CaromLessonPlayer *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
note_step (CaromLessonPlayer *self, gboolean is_done)
{
  *get_done (self) |= is_done;
  if (self->progress->key != NULL)
    carom_progress_store_note_step (self->progress->key,
                                    carom_lesson_get_slot (self->lesson, self->index), is_done);
}

static void
on_done (CaromLessonPlayer *self)
{
  note_step (self, TRUE);
}

static char *
name_visit (const CaromLessonProgress *progress, guint index)
{
  return g_strdup_printf ("%s %u", progress->key != NULL ? progress->key : "", index);
}

/* The user's latest work before this step, from as far back as the steps go on from each other. */
static char *
dup_earlier_work (const CaromLessonPlayer *self)
{
  for (guint index = self->index; index-- > 0;)
    {
      const CaromLessonStep *step = carom_lesson_get_step (self->lesson, index);
      g_autofree char *name = name_visit (self->progress, index);
      CaromStepVisit *visit = g_hash_table_lookup (self->visits, name);
      char *work =
          visit != NULL
              ? carom_step_visit_format_own_work (visit)
              : g_strdup (
                    self->progress->work[carom_lesson_get_slot (self->lesson, index)].current);

      if (work != NULL || !(step->continues || carom_lesson_step_has (step, CAROM_LESSON_PRACTICE)))
        return work;
    }
  return NULL;
}

static void
visit_step (CaromLessonPlayer *self, guint index)
{
  g_autofree char *name = name_visit (self->progress, index);

  carom_lesson_player_flush (self);
  self->index = index;
  self->visit = g_hash_table_lookup (self->visits, name);

  const gboolean is_first_visit = self->visit == NULL;

  if (is_first_visit)
    {
      self->visit = carom_step_visit_new (self->host, self->lesson, index, self->progress);
      g_signal_connect_object (self->visit, "changed", G_CALLBACK (announce), self,
                               G_CONNECT_SWAPPED);
      g_hash_table_insert (self->visits, g_steal_pointer (&name), self->visit);
    }

  g_autofree char *earlier_work = get_step (self)->continues ? dup_earlier_work (self) : NULL;
  const gboolean inherits =
      earlier_work != NULL && carom_step_visit_inherit (self->visit, earlier_work);

  *get_done (self) |= !carom_lesson_step_has_task (get_step (self));
  carom_action_enable (G_ACTION_MAP (self), "next", can_go (self, CAROM_FORWARD));
  carom_action_enable (G_ACTION_MAP (self), "previous", can_go (self, CAROM_BACKWARD));
  carom_step_task_begin (self->task, self->lesson, index, self->visit, *get_done (self));
  if (is_first_visit && !inherits &&
      carom_workspace_is_modified (carom_step_visit_get_workspace (self->visit)))
    carom_lesson_panel_note_changes (self->panel);
}

static void
go_to (CaromLessonPlayer *self, guint index)
{
  visit_step (self, index);
  note_step (self, *get_done (self));
}

/* --- Sharing the progress with other windows --- */

gboolean
carom_lesson_player_defer (CaromLessonPlayer *self, const CaromLoad *load)
{
  for (const GSList *link = players; link != NULL; link = link->next)
    {
      const CaromLessonPlayer *other = link->data;

      if (other != self && g_strcmp0 (other->progress->key, load->progress->key) == 0)
        {
          gtk_window_present (other->host->window);
          return TRUE;
        }
    }
  return FALSE;
}

/* Should @other come back to the lesson, it must read what has been done there since. */
static void
drop_stored_visits (gpointer other, gpointer data)
{
  const CaromLessonPlayer *self = data;
  CaromLessonPlayer *player = other;

  for (guint i = 0; i < self->lesson->steps->len; i++)
    {
      g_autofree char *name = name_visit (self->progress, i);
      CaromStepVisit *visit = g_hash_table_lookup (player->visits, name);

      if (visit != NULL && visit != player->visit && !carom_step_visit_is_unsaved (visit))
        g_hash_table_remove (player->visits, name);
    }
}

static void
drop_visits (CaromLessonPlayer *self)
{
  self->visit = NULL;
  g_hash_table_remove_all (self->visits);
}

static void
start_afresh (gpointer player, gpointer data)
{
  CaromLessonPlayer *self = player;

  drop_visits (self);
  self->progress->record = (CaromProgressRecord){ 0 };
  for (guint i = 0; i < self->lesson->steps->len; i++)
    carom_step_work_clear (&self->progress->work[i]);
  visit_step (self, 0);
  announce (self);
}

void
carom_lesson_player_forget_all (GtkWindow *window, CaromStoredFunc forgotten, gpointer owner)
{
  for (const GSList *link = players; link != NULL; link = link->next)
    carom_lesson_player_flush (link->data);
  carom_progress_store_forget (window, forgotten, owner);
  g_slist_foreach (players, start_afresh, NULL);
}

/* --- Starting and stopping --- */

static void
clear_lesson (CaromLessonPlayer *self)
{
  players = g_slist_remove (players, self);
  g_clear_pointer (&self->lesson, carom_lesson_unref);
  g_clear_pointer (&self->progress, carom_progress_free);
}

static void
clear (CaromLessonPlayer *self)
{
  drop_visits (self);
  clear_lesson (self);
}

void
carom_lesson_player_start (CaromLessonPlayer *self, CaromLoad *load, int index)
{
  clear_lesson (self);
  self->lesson = g_steal_pointer (&load->lesson);
  self->progress =
      load->progress != NULL ? g_steal_pointer (&load->progress) : g_new0 (CaromLessonProgress, 1);
  if (self->progress->key != NULL)
    g_slist_foreach (players, drop_stored_visits, self);
  players = g_slist_prepend (players, self);

  const guint n_steps = self->lesson->steps->len;
  const CaromProgressRecord *record = &self->progress->record;
  const gboolean is_under_way = record->is_begun && carom_progress_count_done (record) < n_steps;

  if (index == CAROM_LAST_STEP)
    index = (int) n_steps - 1;
  else if (index == CAROM_STEP_LEFT_OFF)
    index = is_under_way ? (int) carom_lesson_find_slot (self->lesson, record->step) : 0;

  gtk_widget_insert_action_group (GTK_WIDGET (self->host->window), "lesson", G_ACTION_GROUP (self));
  gtk_widget_show (GTK_WIDGET (self->panel));
  g_object_set (self->host->mode, "guided", TRUE, NULL);
  go_to (self, index);
  announce (self);
}

void
carom_lesson_player_flush (CaromLessonPlayer *self)
{
  carom_code_views_flush (GTK_WIDGET (self->host->window));
  if (self->visit != NULL)
    carom_step_visit_flush (self->visit);
}

void
carom_lesson_player_stop (CaromLessonPlayer *self)
{
  if (self->lesson == NULL)
    return;

  carom_lesson_player_flush (self);
  carom_goal_check_cancel (self->host);
  carom_lesson_host_predict (self->host, NULL);
  carom_lesson_host_practise (self->host, NULL);
  gtk_widget_hide (GTK_WIDGET (self->panel));
  g_object_set (self->host->mode, "guided", FALSE, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self->host->window), "lesson", NULL);
  clear (self);
}

CaromLesson *
carom_lesson_player_get_lesson (CaromLessonPlayer *self)
{
  return self->lesson;
}

guint
carom_lesson_player_get_index (CaromLessonPlayer *self)
{
  return self->index;
}

/* --- Going on, also from one lesson of the course to another --- */

/* The user may have left the lesson while its neighbour's progress was being read. */
static void
enter_neighbour (CaromLessonPlayer *self, CaromLoad *load, CaromSense sense)
{
  g_autofree char *name =
      self->lesson != NULL ? carom_course_dup_neighbour (self->lesson, sense) : NULL;

  if (g_strcmp0 (name, load->lesson->name) == 0 && !carom_lesson_player_defer (self, load))
    carom_lesson_player_start (self, load, sense == CAROM_FORWARD ? 0 : CAROM_LAST_STEP);
}

static void
on_next_fetched (gpointer self, CaromLoad *load)
{
  enter_neighbour (self, load, CAROM_FORWARD);
}

static void
on_previous_fetched (gpointer self, CaromLoad *load)
{
  enter_neighbour (self, load, CAROM_BACKWARD);
}

static void
on_turn (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromLessonPlayer *self = data;
  const CaromSense sense =
      g_str_equal (g_action_get_name (G_ACTION (action)), "next") ? CAROM_FORWARD : CAROM_BACKWARD;

  if (has_step (self, sense))
    {
      go_to (self, self->index + sense);
      return;
    }

  g_autofree char *name = carom_course_dup_neighbour (self->lesson, sense);
  g_autoptr (CaromLoad) load = carom_load_new (CAROM_LOAD_LESSON, NULL);

  load->lesson = carom_course_load (name);
  carom_progress_store_fetch (self->host->window, load,
                              sense == CAROM_FORWARD ? on_next_fetched : on_previous_fetched, self);
}

/* --- As a document --- */

static gboolean
is_unsaved (gpointer name, gpointer visit, gpointer data)
{
  return carom_step_visit_is_unsaved (visit);
}

/* The one on screen, unless only others have unsaved work. */
static CaromStepVisit *
get_visit_to_save (const CaromLessonPlayer *self)
{
  CaromStepVisit *unsaved = g_hash_table_find (self->visits, is_unsaved, NULL);

  return unsaved == NULL || carom_step_visit_is_unsaved (self->visit) ? self->visit : unsaved;
}

static char *
format (gpointer self)
{
  return carom_step_visit_format (get_visit_to_save (self));
}

static char *
dup_file_stem (gpointer self)
{
  return carom_step_visit_dup_title (get_visit_to_save (self));
}

static gboolean
is_modified (gpointer self)
{
  return g_hash_table_find (CAROM_LESSON_PLAYER (self)->visits, is_unsaved, NULL) != NULL;
}

static void
mark_saved (gpointer self)
{
  carom_step_visit_mark_saved (get_visit_to_save (self));
}

static char *
dup_title (gpointer self)
{
  const CaromLesson *lesson = CAROM_LESSON_PLAYER (self)->lesson;

  return g_strdup (lesson != NULL ? lesson->title : "");
}

const CaromDocumentKind carom_lesson_player_document = {
  .work_kind = CAROM_WORK_SCENE,
  .suffix = CAROM_SCENE_SUFFIX,
  .save_title = N_ ("Save Scene"),
  .save_failure = N_ ("Could Not Save the Scene"),
  .format = format,
  .check = carom_scene_document_check,
  .is_modified = is_modified,
  .mark_saved = mark_saved,
  .dup_title = dup_title,
  .dup_file_stem = dup_file_stem,
  .saves_a_copy = TRUE,
};

/* --- The object --- */

static void
carom_lesson_player_finalize (GObject *object)
{
  clear_lesson (CAROM_LESSON_PLAYER (object));
  g_hash_table_unref (CAROM_LESSON_PLAYER (object)->visits);
  g_object_unref (CAROM_LESSON_PLAYER (object)->task);

  G_OBJECT_CLASS (carom_lesson_player_parent_class)->finalize (object);
}

static void
carom_lesson_player_class_init (CaromLessonPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_lesson_player_finalize;
  edited_signal = g_signal_new ("edited", CAROM_TYPE_LESSON_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
carom_lesson_player_init (CaromLessonPlayer *self)
{
  static const GActionEntry entries[] = {
    { "next", on_turn },
    { "previous", on_turn },
  };

  self->visits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

CaromLessonPlayer *
carom_lesson_player_new (const CaromLessonHost *host, CaromLessonPanel *panel)
{
  CaromLessonPlayer *self = g_object_new (CAROM_TYPE_LESSON_PLAYER, NULL);

  self->host = host;
  self->panel = panel;
  self->task = carom_step_task_new (host, panel, G_ACTION_MAP (self));
  g_signal_connect_swapped (self->task, "done", G_CALLBACK (on_done), self);
  g_signal_connect_object (host->document, "flush", G_CALLBACK (carom_lesson_player_flush), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (host->window, "unrealize", G_CALLBACK (clear), self, G_CONNECT_SWAPPED);
  return self;
}
