/* Keeps a line of a lesson's text from ending inside a sum. */

#pragma once

#include <glib.h>

/* With no-break spaces about each sign, and in “x = 14”. Markup stays as it is. */
static inline char *
carom_join_sums (const char *text)
{
  g_autoptr (GRegex) sign = g_regex_new ("(?| ([+−×÷·:])|(?<=\\b[xy]) (=)) ", 0, 0, NULL);

  return g_regex_replace (sign, text, -1, 0, "\u00a0\\1\u00a0", 0, NULL);
}
