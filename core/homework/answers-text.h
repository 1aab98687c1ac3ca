/* Finds the text of an answers file in the mail or the web page that a pupil pasted it into. */

#pragma once

#include <glib.h>

/* Each set of answers in @text, as its file had it. Fails if there is none. The first keeps its
 * line numbers. */
GStrv carom_answers_text_find (const char *text, GError **error);

/* The lines that a browser would show. @html is UTF-8. */
char *carom_html_to_text (const char *html);
