/* A widget that shows part of a debugger. The outermost panel is given the debugger, and those in
 * it take it from there on joining a window. A change reaches each panel before those inside it. */

#pragma once

#include "core/debug/debugger.h"
#include "ui/common/mode-bin.h"

#define CAROM_TYPE_PANEL (carom_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromPanel, carom_panel, CAROM, PANEL, CaromModeBin)

struct _CaromPanelClass
{
  CaromModeBinClass parent_class;

  /* Called first with CAROM_CHANGE_ALL. A panel that only acts needs none. */
  void (*update) (CaromPanel *self, CaromDebugger *debugger, CaromChange change);
};

/* For the outermost panel, once, before it joins a window. */
void carom_panel_set_debugger (CaromPanel *self, CaromDebugger *debugger);

CaromDebugger *carom_panel_get_debugger (gpointer self);
CaromScene *carom_panel_get_scene (gpointer self);

/* TRUE during update(), when a control's signal is an echo and not the user's doing. */
gboolean carom_panel_is_updating (gpointer self);
