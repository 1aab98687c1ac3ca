#include "app/presenter.h"

#include "app/preferences.h"
#include "ui/common/actions.h"
#include "ui/common/settings.h"

#include <glib/gi18n.h>
#include <math.h>

/* Text is this large on a screen of 1280x720. It keeps its share of any other screen, so that it is
 * as large on the wall, down to the least size that is still sharp. */
#define TEXT_PIXELS 24
#define LEAST_TEXT_PIXELS 20.0
#define SCREEN_WIDTH 1280.0
#define SCREEN_HEIGHT 720.0
#define INSTRUCTION_SCALE 1.15
#define DETAILS_WIDTH 450

#define SIZE_STEP 1.125
#define MAX_SIZE_STEPS 3

struct _CaromPresenter
{
  GObject parent_instance;

  GtkWindow *window;
  CaromPages *pages;
  CaromMode *mode;

  GtkCssProvider *style; /* NULL except while presenting. */
  int size_steps;
  int text_pixels;
  guint inhibition;
  int old_width, old_height;
};

G_DEFINE_FINAL_TYPE (CaromPresenter, carom_presenter, G_TYPE_OBJECT)

static gboolean
overflows_screen (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  GdkRectangle screen = { 0, 0, G_MAXINT, G_MAXINT };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  return gtk_widget_get_width (GTK_WIDGET (window)) > screen.width ||
         gtk_widget_get_height (GTK_WIDGET (window)) > screen.height;
}

static void
size_text (CaromPresenter *self)
{
  GtkWidget *window = GTK_WIDGET (self->window);
  const double room = fmax (fmin (gtk_widget_get_width (window) / SCREEN_WIDTH,
                                  gtk_widget_get_height (window) / SCREEN_HEIGHT),
                            LEAST_TEXT_PIXELS / TEXT_PIXELS);
  const int pixels = (int) round (TEXT_PIXELS * room * pow (SIZE_STEP, self->size_steps));

  carom_action_enable (G_ACTION_MAP (window), "larger-text",
                       self->style != NULL && self->size_steps < MAX_SIZE_STEPS);
  carom_action_enable (G_ACTION_MAP (window), "smaller-text",
                       self->style != NULL && self->size_steps > -MAX_SIZE_STEPS);
  if (self->style == NULL || pixels == self->text_pixels)
    return;

  /* By the window's name, since another window may be presenting at another size. */
  const char *name = gtk_widget_get_name (window);
  g_autofree char *css = g_strdup_printf (
      "#%s, #%s * { font-size: %dpx; } #%s .instruction * { font-size: %dpx; } #%s .details { min-width: %dpx; }",
      name, name, pixels, name, (int) round (pixels * INSTRUCTION_SCALE), name,
      (int) (DETAILS_WIDTH * room));

  self->text_pixels = pixels;
  gtk_css_provider_load_from_data (self->style, css, -1);
}

static void
set_stage (CaromPresenter *self, gboolean presents)
{
  /* First, since GTK 4.8 leaks a widget if the focus is in two that are hidden at once. */
  carom_pages_refocus (self->pages);
  size_text (self);
  g_object_set (self->mode, "presenting", presents, "all-tools", FALSE, NULL);
  g_object_set (self->window, "fullscreened", presents, NULL);
  if (!presents)
    gtk_window_set_default_size (self->window, self->old_width, self->old_height);
}

void
carom_presenter_follow_size (CaromPresenter *self)
{
  /* The controls return only after a layout in small text. In large, they would stretch the window.
   */
  if (self->style == NULL && carom_mode_is_presenting (self->mode))
    set_stage (self, FALSE);
  if (self->style != NULL && self->size_steps > 0 && overflows_screen (self->window))
    self->size_steps--;
  size_text (self);
}

static void
begin (CaromPresenter *self)
{
  self->style = gtk_css_provider_new ();
  self->text_pixels = 0;
  self->size_steps = g_settings_get_int (carom_get_settings (), "presentation-text-size");
  if (!carom_mode_is_presenting (self->mode))
    gtk_window_get_default_size (self->window, &self->old_width, &self->old_height);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  carom_preferences_hold_light ();
  self->inhibition =
      gtk_application_inhibit (GTK_APPLICATION (g_application_get_default ()), self->window,
                               GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"));
}

static void
end (CaromPresenter *self)
{
  if (self->style == NULL)
    return;

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->style));
  g_clear_object (&self->style);
  carom_preferences_release_light ();
  if (self->inhibition != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibition);
}

static void
on_present (GSimpleAction *action, GVariant *state, gpointer data)
{
  CaromPresenter *self = data;
  const gboolean presents = g_variant_get_boolean (state);

  if (presents == (self->style != NULL))
    return;

  g_simple_action_set_state (action, state);
  if (presents)
    {
      /* A class is to see the lesson, and not its editor. */
      carom_widget_try_action (self->window, "lessons.finish");
      begin (self);
      set_stage (self, TRUE);
    }
  else
    {
      end (self);
      gtk_widget_queue_resize (GTK_WIDGET (self->window));
    }
}

static void
on_stop_presenting (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_change_action_state (G_ACTION_GROUP (CAROM_PRESENTER (self)->window), "present",
                                      g_variant_new_boolean (FALSE));
}

static void
on_resize_text (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromPresenter *self = data;

  self->size_steps += g_str_equal (g_action_get_name (G_ACTION (action)), "larger-text") ? 1 : -1;
  carom_settings_remember ("presentation-text-size", g_variant_new_int32 (self->size_steps));
  size_text (self);
}

static void
carom_presenter_finalize (GObject *object)
{
  end (CAROM_PRESENTER (object));

  G_OBJECT_CLASS (carom_presenter_parent_class)->finalize (object);
}

static void
carom_presenter_class_init (CaromPresenterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_presenter_finalize;
}

static void
carom_presenter_init (CaromPresenter *self)
{
}

CaromPresenter *
carom_presenter_new (GtkApplicationWindow *window, CaromMode *mode, CaromPages *pages)
{
  static const GActionEntry entries[] = {
    { "present", .state = "false", .change_state = on_present },
    { "stop-presenting", on_stop_presenting },
    { "larger-text", on_resize_text },
    { "smaller-text", on_resize_text },
  };
  CaromPresenter *self = g_object_new (CAROM_TYPE_PRESENTER, NULL);
  g_autofree char *name = g_strdup_printf ("window-%p", (void *) window);

  self->window = GTK_WINDOW (window);
  self->mode = mode;
  self->pages = pages;
  gtk_widget_set_name (GTK_WIDGET (window), name);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  size_text (self);
  return self;
}
