/* Fills a stack with a page for each kind of simulation, and one for the figures, which together
 * show a workspace. Each is made when it is first needed. It emits "view-changed" when another page
 * comes to the front, or that page's view changes. */

#pragma once

#include "core/debug/debugger.h"
#include "ui/common/mode.h"
#include "ui/common/page.h"

#define CAROM_TYPE_PAGES (carom_pages_get_type ())
G_DECLARE_FINAL_TYPE (CaromPages, carom_pages, CAROM, PAGES, GObject)

/* @stack is in the window that owns the pages and @mode. */
CaromPages *carom_pages_new (GtkStack *stack, CaromMode *mode, CaromWorkspace *workspace);

CaromWorkspace *carom_pages_get_workspace (CaromPages *self);
/* Turns to the workspace's own page. */
void carom_pages_set_workspace (CaromPages *self, CaromWorkspace *workspace);

CaromPage *carom_pages_get_front (CaromPages *self);
/* The name of the page in front, or NULL if that is the one on which the workspace opened. */
char *carom_pages_dup_other_title (CaromPages *self);
/* These take the type of a simulation. Its debugger lasts as long as the window. */
gboolean carom_pages_shows (CaromPages *self, GType type);
void carom_pages_turn_to (CaromPages *self, GType type);
CaromDebugger *carom_pages_get_debugger (CaromPages *self, GType type);

/* Sets the view of the page in front, as a lesson's step does, and remembers the user's own. */
void carom_pages_impose_view (CaromPages *self, CaromPageView view);
/* Gives each page back the view that it had before one was imposed. */
void carom_pages_restore_views (CaromPages *self);

/* Gives the focus to the canvas of the page in front. */
void carom_pages_refocus (CaromPages *self);

/* Gives the window these "edit" actions in place of each page's own, until it is given NULL. */
void carom_pages_override_undo (CaromPages *self, GActionGroup *actions);
