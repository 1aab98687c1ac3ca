#include "ui/common/page.h"

G_DEFINE_INTERFACE (CaromPage, carom_page, GTK_TYPE_WIDGET)

static guint view_changed_signal;
static guint figure_wanted_signal;

static void
carom_page_default_init (CaromPageInterface *iface)
{
  view_changed_signal = g_signal_new ("view-changed", CAROM_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  figure_wanted_signal = g_signal_new ("figure-wanted", CAROM_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

CaromPageParts
carom_page_get_parts (CaromPage *self)
{
  return CAROM_PAGE_GET_IFACE (self)->get_parts (self);
}

void
carom_page_set_workspace (CaromPage *self, CaromWorkspace *workspace)
{
  CAROM_PAGE_GET_IFACE (self)->set_workspace (self, workspace);
}

void
carom_page_set_predicting (CaromPage *self, gboolean is_predicting)
{
  CAROM_PAGE_GET_IFACE (self)->set_predicting (self, is_predicting);
}

CaromPageView
carom_page_get_view (CaromPage *self)
{
  return CAROM_PAGE_GET_IFACE (self)->get_view (self);
}

void
carom_page_set_view (CaromPage *self, CaromPageView view)
{
  CAROM_PAGE_GET_IFACE (self)->set_view (self, view);
}

void
carom_page_announce_view (CaromPage *self)
{
  g_signal_emit (self, view_changed_signal, 0);
}

void
carom_page_ask_for_figure (CaromPage *self, CaromFigure *figure)
{
  g_signal_emit (self, figure_wanted_signal, 0, figure);
}
