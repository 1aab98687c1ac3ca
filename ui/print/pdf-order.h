/* Cairo writes a PDF's fonts in the order of their addresses in memory, which changes from run to
 * run. Numbering the objects as they are reached from the trailer takes that chance out. */

#pragma once

#include <glib.h>

/* @pdf is from cairo, of version 1.4. One that is laid out in any other way is only copied. */
GString *carom_pdf_put_in_order (const GString *pdf);
