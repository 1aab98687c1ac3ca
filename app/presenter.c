#include "app/presenter.h"

#include "ui/common/actions.h"
#include "ui/common/controls.h"
#include "ui/common/settings.h"
#include "ui/common/staging.h"

#include <glib/gi18n.h>
#include <math.h>

/* Text is this large on a screen of up to 1280x720, and grows with a larger one. */
#define TEXT_PIXELS 24
#define SCREEN_WIDTH 1280.0
#define SCREEN_HEIGHT 720.0
#define DETAILS_WIDTH 450

#define SIZE_STEP 1.125
#define MAX_SIZE_STEPS 3

struct _CaromPresenter
{
  GObject parent_instance;

  GtkWindow *window;
  CaromPages *pages;
  GActionGroup *lesson;

  GtkCssProvider *style; /* NULL except while presenting. */
  int size_steps;
  int text_pixels;
  guint inhibition;
  AdwColorScheme old_scheme;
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
  const double room = fmin (gtk_widget_get_width (window) / SCREEN_WIDTH,
                            gtk_widget_get_height (window) / SCREEN_HEIGHT);
  const int pixels = (int) round (TEXT_PIXELS * fmax (room, 1) * pow (SIZE_STEP, self->size_steps));

  carom_action_enable (G_ACTION_MAP (window), "larger-text",
                       self->style != NULL && self->size_steps < MAX_SIZE_STEPS);
  carom_action_enable (G_ACTION_MAP (window), "smaller-text",
                       self->style != NULL && self->size_steps > -MAX_SIZE_STEPS);
  if (self->style == NULL || pixels == self->text_pixels)
    return;

  g_autofree char *css = g_strdup_printf (".presenting, .presenting * { font-size: %dpx; }"
                                          ".presenting .details { min-width: %dpx; }",
                                          pixels, (int) (DETAILS_WIDTH * fmax (room, 1)));

  self->text_pixels = pixels;
  gtk_css_provider_load_from_data (self->style, css, -1);
  carom_staging_apply (window);
}

static void
set_stage (CaromPresenter *self, gboolean presents)
{
  carom_widget_set_css_class (self->window, "presenting", presents);
  /* First, since GTK 4.8 leaks a widget if the focus is in two that are hidden at once. */
  carom_pages_refocus (self->pages);
  size_text (self);
  carom_staging_apply (GTK_WIDGET (self->window));
  g_object_set (self->window, "fullscreened", presents, NULL);
  if (!presents)
    gtk_window_set_default_size (self->window, self->old_width, self->old_height);
}

void
carom_presenter_follow_size (CaromPresenter *self)
{
  /* The controls return only after a layout in small text. In large, they would stretch the window.
   */
  if (self->style == NULL && gtk_widget_has_css_class (GTK_WIDGET (self->window), "presenting"))
    set_stage (self, FALSE);
  if (self->style != NULL && self->size_steps > 0 && overflows_screen (self->window))
    self->size_steps--;
  size_text (self);
}

static void
begin (CaromPresenter *self)
{
  AdwStyleManager *desktop = adw_style_manager_get_default ();

  self->style = gtk_css_provider_new ();
  self->text_pixels = 0;
  self->size_steps = g_settings_get_int (carom_get_settings (), "presentation-text-size");
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->window), "presenting"))
    gtk_window_get_default_size (self->window, &self->old_width, &self->old_height);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  self->old_scheme = adw_style_manager_get_color_scheme (desktop);
  adw_style_manager_set_color_scheme (desktop, ADW_COLOR_SCHEME_FORCE_LIGHT);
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
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), self->old_scheme);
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
      begin (self);
      set_stage (self, TRUE);
    }
  else
    {
      end (self);
      carom_staging_apply (GTK_WIDGET (self->window));
    }
}

static void
on_predict (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  carom_pages_set_predicting (CAROM_PRESENTER (self)->pages, g_variant_get_boolean (state));
}

static void
on_controls (GSimpleAction *action, GVariant *state, gpointer data)
{
  const CaromPresenter *self = data;

  g_simple_action_set_state (action, state);
  carom_widget_set_css_class (self->window, "hands-on", g_variant_get_boolean (state));
  carom_staging_apply (GTK_WIDGET (self->window));
}

static gboolean
can_act (GActionGroup *actions, const char *name)
{
  return actions != NULL && g_action_group_has_action (actions, name) &&
         g_action_group_get_action_enabled (actions, name);
}

static gboolean
try_action (GActionGroup *actions, const char *name)
{
  if (!can_act (actions, name))
    return FALSE;

  g_action_group_activate_action (actions, name, NULL);
  return TRUE;
}

static void
on_forward (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const CaromPresenter *self = data;
  GActionGroup *page = carom_pages_get_actions (self->pages);

  if (try_action (page, "reveal") || (self->style != NULL && try_action (self->lesson, "reveal")))
    return;
  if (!try_action (self->lesson, "next"))
    try_action (page, "advance");
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const CaromPresenter *self = data;
  GActionGroup *page = carom_pages_get_actions (self->pages);

  if (try_action (page, "conceal") || (self->style != NULL && try_action (self->lesson, "conceal")))
    return;
  if (!try_action (self->lesson, "previous"))
    try_action (page, "go-back");
}

static void
on_resize_text (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromPresenter *self = data;

  self->size_steps += g_str_equal (g_action_get_name (G_ACTION (action)), "larger-text") ? 1 : -1;
  carom_settings_remember ("presentation-text-size", g_variant_new_int32 (self->size_steps));
  size_text (self);
}

/* Before any widget, since a clicker cannot move the focus. */
static gboolean
on_key (CaromPresenter *self, guint keyval)
{
  GActionGroup *actions = G_ACTION_GROUP (self->window);

  if (self->style == NULL && !carom_action_is_on (actions, "predict") &&
      !can_act (self->lesson, "next") && !can_act (self->lesson, "previous"))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_KP_Page_Down)
    return try_action (actions, "forward");
  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_KP_Page_Up)
    return try_action (actions, "back");
  if (keyval == GDK_KEY_Escape)
    g_action_group_change_action_state (actions, "present", g_variant_new_boolean (FALSE));
  return GDK_EVENT_PROPAGATE;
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
carom_presenter_new (GtkApplicationWindow *window, CaromPages *pages)
{
  static const GActionEntry entries[] = {
    { "present", .state = "false", .change_state = on_present },
    { "predict", .state = "false", .change_state = on_predict },
    { "controls", .state = "false", .change_state = on_controls },
    { "forward", on_forward },
    { "back", on_back },
    { "larger-text", on_resize_text },
    { "smaller-text", on_resize_text },
  };
  CaromPresenter *self = g_object_new (CAROM_TYPE_PRESENTER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->window = GTK_WINDOW (window);
  self->pages = pages;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  size_text (self);
  return self;
}

void
carom_presenter_set_lesson_actions (CaromPresenter *self, GActionGroup *actions)
{
  self->lesson = actions;
}
