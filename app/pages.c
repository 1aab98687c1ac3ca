#include "app/pages.h"

#include "app/banner.h"
#include "core/arena/arena.h"
#include "core/bounce/bounce.h"
#include "core/flight/flight.h"
#include "ui/arena/arena-page.h"
#include "ui/bounce/bounce-page.h"
#include "ui/flight/flight-page.h"
#include "ui/geometry/geometry-page.h"

#include <glib/gi18n.h>

typedef struct
{
  GType (*get_page_type) (void);
  GType (*get_simulation_type) (void); /* NULL for the figures. */
} Entry;

static const Entry entries[] = {
  { carom_bounce_page_get_type, carom_bounce_get_type },
  { carom_geometry_page_get_type },
  { carom_flight_page_get_type, carom_ship_get_type },
  { carom_flight_page_get_type, carom_asteroid_get_type },
  { carom_arena_page_get_type, carom_arena_get_type },
};

#define N_PAGES G_N_ELEMENTS (entries)
#define FIGURES G_TYPE_NONE

struct _CaromPages
{
  GObject parent_instance;

  GtkStack *stack;
  CaromMode *mode;
  CaromWorkspace *workspace;
  AdwBin *slots[N_PAGES];
  CaromPageView own_views[N_PAGES]; /* One with no tab is not in use. */
  CaromPage *front;
  GType first_subject; /* Of the page on which the workspace opened. */
  GActionGroup *undo_actions;

  GtkWidget *way_back; /* The banner over a figure that another page opened, or NULL. */
  GtkWidget *origin;   /* That page's slot. */
};

G_DEFINE_FINAL_TYPE (CaromPages, carom_pages, G_TYPE_OBJECT)

static guint view_changed_signal;

static GType
get_subject (guint index)
{
  return entries[index].get_simulation_type != NULL ? entries[index].get_simulation_type ()
                                                    : FIGURES;
}

static guint
find_index (GType subject)
{
  for (guint index = 0; index < N_PAGES; index++)
    if (get_subject (index) == subject)
      return index;
  g_error ("%s has no page", g_type_name (subject));
}

static GtkWidget *
get_window (const CaromPages *self)
{
  return GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self->stack)));
}

/* --- Making them --- */

static void
on_view_changed (CaromPages *self, CaromPage *page)
{
  if (page == self->front)
    g_signal_emit (self, view_changed_signal, 0);
}

static char *
dup_title (CaromPages *self, GtkWidget *slot)
{
  char *title = NULL;

  pango_parse_markup (gtk_stack_page_get_title (gtk_stack_get_page (self->stack, slot)), -1, '_',
                      NULL, &title, NULL, NULL);
  return title;
}

static void
go_back (CaromPages *self)
{
  gtk_stack_set_visible_child (self->stack, self->origin);
}

static void
offer_way_back (CaromPages *self, GtkWidget *origin)
{
  g_autofree char *title = dup_title (self, origin);
  /* Translators: here and below, %s is a page, such as "Arena". */
  g_autofree char *text =
      g_strdup_printf (_ ("This figure has its numbers from the %s page."), title);
  g_autofree char *label = g_strdup_printf (_ ("Bac_k to %s"), title);

  self->origin = origin;
  self->way_back = carom_banner_show (GTK_WINDOW (get_window (self)), text);
  carom_banner_add_button (self->way_back, label, G_CALLBACK (go_back), self);
}

/* On the screen's axes, so that it looks as it did in the game. */
static void
on_figure_wanted (CaromPages *self, CaromFigure *figure)
{
  CaromFigureStore *figures = carom_workspace_get_figures (self->workspace);
  CaromFigureStyle style = carom_figure_store_get_style (figures);
  GtkWidget *origin = gtk_stack_get_visible_child (self->stack);

  style.has_y_up = FALSE;
  carom_figure_store_set_style (figures, style);
  carom_figure_store_edit (figures, figure);
  carom_pages_turn_to (self, FIGURES);
  /* So that the page shows it afresh, even if a figure of its kind was open. */
  carom_page_set_workspace (self->front, self->workspace);
  offer_way_back (self, origin);
}

static CaromPage *
ensure_page (CaromPages *self, guint index)
{
  if (adw_bin_get_child (self->slots[index]) == NULL)
    {
      const GType type = entries[index].get_page_type ();
      CaromPage *page =
          get_subject (index) == FIGURES
              ? g_object_new (type, NULL)
              : carom_debug_page_new (type, carom_simulation_kind_of_type (get_subject (index)));

      carom_page_set_workspace (page, self->workspace);
      g_signal_connect_object (page, "view-changed", G_CALLBACK (on_view_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (page, "figure-wanted", G_CALLBACK (on_figure_wanted), self,
                               G_CONNECT_SWAPPED);
      adw_bin_set_child (self->slots[index], GTK_WIDGET (page));
    }
  return CAROM_PAGE (adw_bin_get_child (self->slots[index]));
}

CaromDebugger *
carom_pages_get_debugger (CaromPages *self, GType type)
{
  return carom_panel_get_debugger (ensure_page (self, find_index (type)));
}

/* --- The one in front --- */

CaromPage *
carom_pages_get_front (CaromPages *self)
{
  return self->front;
}

gboolean
carom_pages_shows (CaromPages *self, GType type)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->slots[find_index (type)]);
}

char *
carom_pages_dup_other_title (CaromPages *self)
{
  return carom_pages_shows (self, self->first_subject)
             ? NULL
             : dup_title (self, gtk_stack_get_visible_child (self->stack));
}

static void
lend_actions (CaromPages *self)
{
  /* No key may work a page that exercises have hidden. */
  const gboolean is_shown = gtk_widget_get_visible (GTK_WIDGET (self->stack));
  const CaromPageParts parts =
      is_shown ? carom_page_get_parts (self->front) : (CaromPageParts){ NULL };
  GtkWidget *window = get_window (self);

  gtk_widget_insert_action_group (window, "view",
                                  is_shown ? carom_canvas_get_actions (parts.canvas) : NULL);
  gtk_widget_insert_action_group (window, "debug", parts.debug);
  gtk_widget_insert_action_group (window, "edit",
                                  self->undo_actions != NULL ? self->undo_actions : parts.edit);
  gtk_widget_insert_action_group (window, "page", parts.page);
}

void
carom_pages_override_undo (CaromPages *self, GActionGroup *actions)
{
  self->undo_actions = actions;
  lend_actions (self);
}

void
carom_pages_refocus (CaromPages *self)
{
  gtk_widget_grab_focus (
      GTK_WIDGET (carom_canvas_get_drawing (carom_page_get_parts (self->front).canvas)));
}

static void
on_shown (CaromPages *self)
{
  lend_actions (self);
  carom_pages_refocus (self);
}

static void
follow_predicting (CaromPages *self)
{
  carom_page_set_predicting (self->front, carom_mode_is_predicting (self->mode));
}

static void
enter (CaromPages *self, guint index)
{
  g_clear_pointer (&self->way_back, carom_banner_dismiss);
  self->front = ensure_page (self, index);
  carom_workspace_set_shows_figures (self->workspace, get_subject (index) == FIGURES);
  if (get_subject (index) != FIGURES)
    carom_workspace_bring_to_front (self->workspace, carom_panel_get_scene (self->front));
  follow_predicting (self);
  lend_actions (self);
  carom_pages_refocus (self);
  g_signal_emit (self, view_changed_signal, 0);
}

static void
on_switched (CaromPages *self)
{
  for (guint index = 0; index < N_PAGES && !gtk_widget_in_destruction (GTK_WIDGET (self->stack));
       index++)
    if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->slots[index]))
      enter (self, index);
}

void
carom_pages_turn_to (CaromPages *self, GType type)
{
  if (carom_pages_shows (self, type))
    on_switched (self);
  else
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->slots[find_index (type)]));
}

/* --- Their views --- */

void
carom_pages_impose_view (CaromPages *self, CaromPageView view)
{
  for (guint index = 0; index < N_PAGES; index++)
    if (carom_pages_shows (self, get_subject (index)) && self->own_views[index].tab == NULL)
      self->own_views[index] = carom_page_get_view (self->front);
  carom_page_set_view (self->front, view);
}

void
carom_pages_restore_views (CaromPages *self)
{
  for (guint index = 0; index < N_PAGES; index++)
    if (self->own_views[index].tab != NULL)
      {
        carom_page_set_view (ensure_page (self, index), self->own_views[index]);
        self->own_views[index].tab = NULL;
      }
}

/* --- The workspace --- */

CaromWorkspace *
carom_pages_get_workspace (CaromPages *self)
{
  return self->workspace;
}

void
carom_pages_set_workspace (CaromPages *self, CaromWorkspace *workspace)
{
  g_set_object (&self->workspace, workspace);
  for (guint index = 0; index < N_PAGES; index++)
    if (adw_bin_get_child (self->slots[index]) != NULL)
      carom_page_set_workspace (ensure_page (self, index), workspace);

  self->first_subject =
      carom_workspace_get_shows_figures (workspace)
          ? FIGURES
          : carom_scene_get_kind (carom_workspace_get_scene (workspace))->get_type ();
  carom_pages_turn_to (self, self->first_subject);
}

static void
carom_pages_finalize (GObject *object)
{
  g_object_unref (CAROM_PAGES (object)->workspace);

  G_OBJECT_CLASS (carom_pages_parent_class)->finalize (object);
}

static void
carom_pages_class_init (CaromPagesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_pages_finalize;
  view_changed_signal = g_signal_new ("view-changed", CAROM_TYPE_PAGES, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
carom_pages_init (CaromPages *self)
{
}

CaromPages *
carom_pages_new (GtkStack *stack, CaromMode *mode, CaromWorkspace *workspace)
{
  CaromPages *self = g_object_new (CAROM_TYPE_PAGES, NULL);

  self->stack = stack;
  self->mode = mode;
  for (guint index = 0; index < N_PAGES; index++)
    {
      const char *title = get_subject (index) == FIGURES
                              ? N_ ("_Geometry")
                              : carom_simulation_kind_of_type (get_subject (index))->title;

      self->slots[index] = ADW_BIN (adw_bin_new ());
      gtk_stack_page_set_use_underline (
          gtk_stack_add_titled (stack, GTK_WIDGET (self->slots[index]), NULL, _ (title)), TRUE);
    }

  g_signal_connect_object (stack, "notify::visible-child", G_CALLBACK (on_switched), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (stack, "notify::visible", G_CALLBACK (on_shown), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "notify::predicting", G_CALLBACK (follow_predicting), self,
                           G_CONNECT_SWAPPED);
  carom_pages_set_workspace (self, workspace);
  return self;
}
