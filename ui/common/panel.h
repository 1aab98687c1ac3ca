/* A widget that shows part of a debugger. Panels never call each other: they act on the debugger,
 * and hear of the result through its "changed" signal. */

#pragma once

#include "core/debug/debugger.h"

#include <adwaita.h>

#define CAROM_RESOURCE(path) "/app/carom/Carom/" path

#define CAROM_TYPE_PANEL (carom_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromPanel, carom_panel, CAROM, PANEL, AdwBin)

struct _CaromPanelClass
{
  AdwBinClass parent_class;

  /* Called first with CAROM_CHANGE_ALL. A panel that only acts needs none. */
  void (*update) (CaromPanel *self, CaromDebugger *debugger, CaromChange change);
};

/* Attaches every panel in a tree of widgets, once. A parent is updated before its children. */
void carom_panel_attach_all (GtkWidget *tree, CaromDebugger *debugger);

CaromDebugger *carom_panel_get_debugger (gpointer self);
CaromScene *carom_panel_get_scene (gpointer self);

/* TRUE during update(), when a control's signal is an echo and not the user's doing. */
gboolean carom_panel_is_updating (gpointer self);
