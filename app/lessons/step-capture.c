#include "app/lessons/step-capture.h"

#include "core/lessons/lesson-view.h"

/* A playing scene moves on in every frame, and need not be copied so often. */
#define VIEW_DELAY_MILLISECONDS 300

struct _CaromStepCapture
{
  GObject parent_instance;

  CaromPages *pages;
  CaromWorkspace *workspace; /* NULL while it is stopped. */

  /* As last seen. The step itself may say the same in other words. */
  CaromFrozenScene *scene;
  CaromPageView view;

  guint timer;
  gboolean is_edit;
};

G_DEFINE_FINAL_TYPE (CaromStepCapture, carom_step_capture, G_TYPE_OBJECT)

static guint due_signal;

static CaromPageView
get_view (CaromPages *pages)
{
  return carom_page_get_view (carom_pages_get_front (pages));
}

static void
on_due (gpointer data)
{
  CaromStepCapture *self = data;
  const gboolean is_edit = self->is_edit;

  self->timer = 0;
  self->is_edit = FALSE;
  g_signal_emit (self, due_signal, 0, is_edit);
}

void
carom_step_capture_flush (CaromStepCapture *self)
{
  if (self->timer == 0)
    return;

  g_source_remove (self->timer);
  on_due (self);
}

static void
on_view_changed (CaromStepCapture *self)
{
  if (self->workspace != NULL && self->timer == 0)
    self->timer = g_timeout_add_once (VIEW_DELAY_MILLISECONDS, on_due, self);
}

/* An edit is taken as soon as the event that made it is over. */
static void
on_edited (CaromStepCapture *self, gboolean is_recording)
{
  if (is_recording)
    {
      on_view_changed (self);
      return;
    }

  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_edit = TRUE;
  self->timer = g_timeout_add_once (0, on_due, self);
}

void
carom_step_capture_stop (CaromStepCapture *self)
{
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->scene, carom_frozen_scene_unref);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_edit = FALSE;
}

void
carom_step_capture_watch (CaromStepCapture *self, const CaromLesson *lesson)
{
  carom_step_capture_stop (self);
  self->workspace = g_object_ref (carom_pages_get_workspace (self->pages));
  self->scene = carom_lesson_freeze (lesson, self->workspace);
  self->view = get_view (self->pages);
  g_signal_connect_swapped (self->workspace, "edited", G_CALLBACK (on_edited), self);
}

static gboolean
views_equal (CaromPageView a, CaromPageView b)
{
  return a.overlays == b.overlays && g_str_equal (a.tab, b.tab) && a.shows_fates == b.shows_fates;
}

gboolean
carom_step_capture_take (CaromStepCapture *self, CaromLesson *lesson, CaromLessonPlace place)
{
  CaromWorkspace *workspace = carom_pages_get_workspace (self->pages);
  g_autoptr (CaromFrozenScene) scene = carom_lesson_freeze (lesson, workspace);
  /* A solution is shown with its step's view, and has none of its own. */
  const CaromPageView view = place.is_solution ? self->view : get_view (self->pages);

  if (carom_frozen_scene_equal (scene, self->scene) && views_equal (view, self->view))
    return FALSE;

  CaromLessonStep *step = carom_lesson_edit_step (lesson, place.step);
  CaromFrozenScene **target = place.is_solution ? &step->solution : &step->scene;

  carom_frozen_scene_unref (*target);
  *target = carom_frozen_scene_ref (scene);
  if (!place.is_solution)
    carom_lesson_view_write (view, step, workspace);

  carom_frozen_scene_unref (self->scene);
  self->scene = g_steal_pointer (&scene);
  self->view = view;
  return TRUE;
}

void
carom_step_capture_insert (CaromPages *pages, CaromLesson *lesson, guint index)
{
  CaromLessonStep *step = carom_lesson_insert_step (lesson, index);

  step->scene = carom_lesson_freeze (lesson, carom_pages_get_workspace (pages));
  carom_lesson_view_write (get_view (pages), step, carom_pages_get_workspace (pages));
}

static void
carom_step_capture_finalize (GObject *object)
{
  carom_step_capture_stop (CAROM_STEP_CAPTURE (object));

  G_OBJECT_CLASS (carom_step_capture_parent_class)->finalize (object);
}

static void
carom_step_capture_class_init (CaromStepCaptureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_step_capture_finalize;
  due_signal = g_signal_new ("due", CAROM_TYPE_STEP_CAPTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
carom_step_capture_init (CaromStepCapture *self)
{
}

CaromStepCapture *
carom_step_capture_new (CaromPages *pages)
{
  CaromStepCapture *self = g_object_new (CAROM_TYPE_STEP_CAPTURE, NULL);

  self->pages = pages;
  g_signal_connect_object (pages, "view-changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
