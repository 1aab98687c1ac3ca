#include "app/clicker.h"

#include "app/blank-screen.h"
#include "app/window.h"
#include "ui/common/actions.h"

/* What one of its keys tries, in this order, until one is enabled. */
typedef struct
{
  const char *answer, *lesson_move, *lesson_step, *page_step;
} Click;

static void
click (CaromWindow *window, Click actions)
{
  CaromMode *mode = carom_window_get_mode (window);
  const gboolean is_presenting = carom_mode_is_presenting (mode);
  gboolean is_asking = FALSE;

  /* A pupil who skips a lesson's question is not shown its answer. */
  g_object_get (mode, "asking", &is_asking, NULL);
  g_object_set (mode, "clicking", TRUE, NULL);
  if (!((is_presenting || !is_asking) && carom_widget_try_action (window, actions.answer)) &&
      !(is_presenting && carom_widget_try_action (window, actions.lesson_move)) &&
      !carom_widget_try_action (window, actions.lesson_step))
    carom_widget_try_action (window, actions.page_step);
  g_object_set (mode, "clicking", FALSE, NULL);
}

static void
on_forward (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  click (window, (Click){ "page.reveal", "lesson.reveal", "lesson.next", "page.advance" });
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  click (window, (Click){ "page.conceal", "lesson.conceal", "lesson.previous", "page.go-back" });
}

static void
on_blank (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  /* Nothing is to happen unseen. */
  carom_widget_try_action (window, "debug.stop");
  carom_blank_screen (window);
}

/* At other times the keys are left to scroll a list, or to step. */
static void
enable_actions (GActionMap *window, GParamSpec *spec, CaromMode *mode)
{
  const gboolean is_presenting = carom_mode_is_presenting (mode);
  const gboolean is_needed =
      is_presenting || carom_mode_is_predicting (mode) || carom_mode_is_in_lesson (mode);

  carom_action_enable (window, "forward", is_needed);
  carom_action_enable (window, "back", is_needed);
  carom_action_enable (window, "slide-forward", is_presenting);
  carom_action_enable (window, "slide-back", is_presenting);
  carom_action_enable (window, "blank", is_presenting);
}

void
carom_add_clicker (GtkApplicationWindow *window, CaromMode *mode)
{
  static const GActionEntry entries[] = {
    { "forward", on_forward }, { "slide-forward", on_forward }, { "back", on_back },
    { "slide-back", on_back }, { "blank", on_blank },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_object (mode, "notify", G_CALLBACK (enable_actions), window, G_CONNECT_SWAPPED);
  enable_actions (G_ACTION_MAP (window), NULL, mode);
}
