/* One of the window's pages. The page in front lends the window its actions, so that the same keys
 * and header buttons serve them all. Signals:
 *
 *   view-changed                    its view, or the user's place in its scene, may have changed
 *   figure-wanted (CaromFigure *)   the user wants to see this on the geometry page
 */

#pragma once

#include "core/catalog/page-view.h"
#include "core/scene/workspace.h"
#include "ui/common/canvas.h"
#include "ui/print/artwork.h"

#define CAROM_TYPE_PAGE (carom_page_get_type ())
G_DECLARE_INTERFACE (CaromPage, carom_page, CAROM, PAGE, GtkWidget)

/* A picture that a page can export, painted by the functions that paint the screen. */
typedef struct
{
  const char *title;     /* Untranslated. */
  const char *file_name; /* Untranslated, in the context "file name". */
  /* The artwork may borrow from @page. Fails if there is nothing to show just now. */
  CaromArtwork *(*create) (CaromPage *page, GError **error);
} CaromPageExport;

typedef struct
{
  CaromCanvas *canvas; /* Gives the "view" actions. */
  GActionGroup *debug; /* Stepping. */
  GActionGroup *edit;  /* Undo and redo. */
  GActionGroup *page;  /* Its own, with reveal, conceal, advance and go-back for a clicker. */

  const CaromPageExport *exports; /* They end with a NULL title. */
  const char *run_export_label;   /* Untranslated. NULL if it has no run to save as CSV. */
} CaromPageParts;

struct _CaromPageInterface
{
  GTypeInterface parent_iface;

  CaromPageParts (*get_parts) (CaromPage *self);
  /* It is called before the page joins a window, and again for each new workspace. */
  void (*set_workspace) (CaromPage *self, CaromWorkspace *workspace);
  void (*set_predicting) (CaromPage *self, gboolean is_predicting);
  CaromPageView (*get_view) (CaromPage *self);
  void (*set_view) (CaromPage *self, CaromPageView view);
};

CaromPageParts carom_page_get_parts (CaromPage *self);
void carom_page_set_workspace (CaromPage *self, CaromWorkspace *workspace);
void carom_page_set_predicting (CaromPage *self, gboolean is_predicting);
CaromPageView carom_page_get_view (CaromPage *self);
void carom_page_set_view (CaromPage *self, CaromPageView view);

/* These are for a page to call. */
void carom_page_announce_view (CaromPage *self);
void carom_page_ask_for_figure (CaromPage *self, CaromFigure *figure);
