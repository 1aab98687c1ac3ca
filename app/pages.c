#include "app/pages.h"

#include "core/bounce/bounce.h"
#include "core/flight/flight.h"
#include "ui/bounce/bounce-page.h"
#include "ui/common/staging.h"
#include "ui/flight/flight-page.h"
#include "ui/geometry/geometry-page.h"

#include <glib/gi18n.h>

typedef enum
{
  BOUNCE,
  GEOMETRY,
  SHIP,
  ASTEROID,
  N_PAGES,
} Index;

static const struct
{
  const char *title;
  GType (*get_page_type) (void);
  GType (*get_simulation_type) (void);
} kinds[N_PAGES] = {
  [BOUNCE] = { N_ ("_Bounce"), carom_bounce_page_get_type, carom_bounce_get_type },
  [GEOMETRY] = { N_ ("_Geometry"), carom_geometry_page_get_type },
  [SHIP] = { N_ ("_Ship"), carom_flight_page_get_type, carom_ship_get_type },
  [ASTEROID] = { N_ ("_Asteroid"), carom_flight_page_get_type, carom_asteroid_get_type },
};

struct _CaromPages
{
  GObject parent_instance;

  GtkStack *stack;
  CaromDocument *document;
  AdwBin *slots[N_PAGES];
  CaromPage *front;
  gboolean is_predicting;
};

G_DEFINE_FINAL_TYPE (CaromPages, carom_pages, G_TYPE_OBJECT)

static CaromWorkspace *
get_workspace (const CaromPages *self)
{
  return carom_document_get_workspace (self->document);
}

static void
show (CaromPages *self, Index index)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->slots[index]));
}

void
carom_pages_show_bounce (CaromPages *self)
{
  show (self, BOUNCE);
}

/* On the screen's axes, so that it looks as it did in the game. */
static void
on_figure_wanted (CaromPages *self, CaromFigure *figure)
{
  CaromFigureStore *figures = carom_workspace_get_figures (get_workspace (self));
  CaromFigureStyle style = carom_figure_store_get_style (figures);

  style.has_y_up = FALSE;
  carom_figure_store_set_style (figures, style);
  carom_figure_store_edit (figures, figure);
  show (self, GEOMETRY);
  carom_geometry_page_set_figures (CAROM_GEOMETRY_PAGE (adw_bin_get_child (self->slots[GEOMETRY])),
                                   figures);
}

static GtkWidget *
create_page (CaromPages *self, Index index)
{
  GtkWidget *page = g_object_new (kinds[index].get_page_type (), NULL);

  if (index == GEOMETRY)
    carom_geometry_page_set_figures (CAROM_GEOMETRY_PAGE (page),
                                     carom_workspace_get_figures (get_workspace (self)));
  else
    carom_debug_page_attach (
        CAROM_DEBUG_PAGE (page),
        carom_document_get_debugger_of (self->document, kinds[index].get_simulation_type ()));

  if (CAROM_IS_FLIGHT_PAGE (page))
    g_signal_connect_object (page, "figure-wanted", G_CALLBACK (on_figure_wanted), self,
                             G_CONNECT_SWAPPED);
  return page;
}

static void
enter (CaromPages *self, Index index)
{
  AdwBin *slot = self->slots[index];

  if (adw_bin_get_child (slot) == NULL)
    adw_bin_set_child (slot, create_page (self, index));

  carom_workspace_set_shows_figures (get_workspace (self), index == GEOMETRY);
  if (index != GEOMETRY)
    carom_workspace_bring_to_front (get_workspace (self),
                                    carom_panel_get_scene (adw_bin_get_child (slot)));
  self->front = CAROM_PAGE (adw_bin_get_child (slot));
  carom_pages_set_predicting (self, self->is_predicting);
  carom_pages_refocus (self);
  carom_staging_apply (GTK_WIDGET (slot));
}

void
carom_pages_refocus (CaromPages *self)
{
  carom_page_activate (self->front, GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self->stack))));
}

GActionGroup *
carom_pages_get_actions (CaromPages *self)
{
  return CAROM_PAGE_GET_IFACE (self->front)->get_parts (self->front).page;
}

void
carom_pages_set_predicting (CaromPages *self, gboolean is_predicting)
{
  self->is_predicting = is_predicting;
  CAROM_PAGE_GET_IFACE (self->front)->set_predicting (self->front, is_predicting);
}

static void
on_switched (CaromPages *self)
{
  for (Index index = 0; index < N_PAGES && !gtk_widget_in_destruction (GTK_WIDGET (self->stack));
       index++)
    if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->slots[index]))
      enter (self, index);
}

static void
on_opened (CaromPages *self)
{
  const GType front =
      G_OBJECT_TYPE (carom_scene_get_simulation (carom_workspace_get_scene (get_workspace (self))));
  GtkWidget *geometry = adw_bin_get_child (self->slots[GEOMETRY]);
  Index shown = GEOMETRY;

  if (geometry != NULL)
    carom_geometry_page_set_figures (CAROM_GEOMETRY_PAGE (geometry),
                                     carom_workspace_get_figures (get_workspace (self)));

  for (Index index = 0;
       index < N_PAGES && !carom_workspace_get_shows_figures (get_workspace (self)); index++)
    if (index != GEOMETRY && kinds[index].get_simulation_type () == front)
      shown = index;
  show (self, shown);
  enter (self, shown);
}

static void
carom_pages_class_init (CaromPagesClass *klass)
{
}

static void
carom_pages_init (CaromPages *self)
{
}

CaromPages *
carom_pages_new (GtkStack *stack, CaromDocument *document)
{
  CaromPages *self = g_object_new (CAROM_TYPE_PAGES, NULL);

  self->stack = stack;
  self->document = document;
  for (Index index = 0; index < N_PAGES; index++)
    {
      self->slots[index] = ADW_BIN (adw_bin_new ());
      gtk_stack_page_set_use_underline (gtk_stack_add_titled (stack,
                                                              GTK_WIDGET (self->slots[index]), NULL,
                                                              _ (kinds[index].title)),
                                        TRUE);
    }

  on_opened (self);
  g_signal_connect_object (stack, "notify::visible-child", G_CALLBACK (on_switched), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  return self;
}
