/* Markdown as a column of labels, tables and pictures. */

#pragma once

#include <gtk/gtk.h>

/* A picture is the resource of its name in @folder. A link activates @action with its address. */
GtkWidget *carom_markdown_new (const char *text, const char *folder, const char *action);

/* The heading that a link names after its "#", or NULL. */
GtkWidget *carom_markdown_find_heading (GtkWidget *column, const char *anchor);
