/* What a reader sees in a PDF, whose bytes cairo does not repeat from one run to the next. */

#pragma once

#include <gio/gio.h>

/* Every page's size and pixels, as Poppler draws them. */
GBytes *carom_test_draw_pdf (GBytes *pdf);

/* The text of each page, as Poppler reads it. */
GStrv carom_test_read_pdf (GBytes *pdf);
