/* Writing HTML, in which text stays text. */

#pragma once

#include <glib.h>

/* @format is HTML, and every argument is escaped. */
void carom_html_add (GString *html, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts @text in the place of each "{{name}}". */
void carom_html_fill_text (GString *html, const char *name, const char *text);

/* The same for what is HTML already, or a style sheet or script of Carom's own. */
void carom_html_fill (GString *html, const char *name, const char *content);
