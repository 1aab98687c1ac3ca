/* A page that shows a debugger. It brings the actions that all such pages have. */

#pragma once

#include "ui/common/page.h"
#include "ui/common/transport.h"

#define CAROM_TYPE_DEBUG_PAGE (carom_debug_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromDebugPage, carom_debug_page, CAROM, DEBUG_PAGE, CaromPanel)

struct _CaromDebugPageClass
{
  CaromPanelClass parent_class;
};

/* For a subclass's init. Returns the "page" actions, to add its own to. */
GActionGroup *carom_debug_page_set_parts (CaromDebugPage *self, CaromCanvas *canvas,
                                          CaromTransport *transport);

/* Call it once, before the page is shown. */
void carom_debug_page_attach (CaromDebugPage *self, CaromDebugger *debugger);
