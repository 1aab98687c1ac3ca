/* Small controls that are made in code, each with its accessible name. */

#pragma once

#include <gtk/gtk.h>

/* Sets the name that a screen reader speaks. */
void carom_set_accessible_name (gpointer widget, const char *name);
void carom_set_accessible_description (gpointer widget, const char *description);

/* A small flat button with an icon, named and with a tooltip. */
GtkWidget *carom_icon_button_new (const char *icon_name, const char *name);

/* A label at the start of its space, which gives way with an ellipsis. @css_class may be NULL. */
GtkWidget *carom_short_label_new (const char *text, const char *css_class);

void carom_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set);

void carom_entry_set_number (GtkEntry *entry, guint number);

/* Marks an entry as wrong and gives the reason in @label; a NULL @error clears both. */
void carom_show_error (GtkEntry *entry, GtkLabel *label, const GError *error);

void carom_box_clear (GtkBox *box);
void carom_list_box_clear (GtkListBox *list);
