/* A page that runs one kind of simulation in a debugger of its own. It brings the actions, overlay
 * switches and tabs that all such pages have. */

#pragma once

#include "core/catalog/simulation-kind.h"
#include "ui/common/overlay-switches.h"
#include "ui/common/page.h"
#include "ui/common/transport.h"

#define CAROM_TYPE_DEBUG_PAGE (carom_debug_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromDebugPage, carom_debug_page, CAROM, DEBUG_PAGE, CaromPanel)

struct _CaromDebugPageClass
{
  CaromPanelClass parent_class;

  /* As in CaromPageParts. */
  const CaromPageExport *exports;
  const char *run_export_label;
};

typedef struct
{
  CaromCanvas *canvas;
  CaromTransport *transport;
  CaromOverlaySwitches *overlay_switches;
  GtkStack *details; /* Its pages are named as the simulation's tabs are. */
} CaromDebugPageWidgets;

/* @page_type derives from CaromDebugPage. */
CaromPage *carom_debug_page_new (GType page_type, const CaromSimulationKind *kind);

/* For a subclass's init. Returns the "page" actions, to add its own to. If it adds the switch
 * "fate-map", that is part of the page's view. */
GActionGroup *carom_debug_page_set_widgets (CaromDebugPage *self, CaromDebugPageWidgets widgets);
