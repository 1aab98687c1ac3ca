/* A part of the lesson editor's forms. It emits "edited" when the user changes it, but not while it
 * is being filled in. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_FORM_PART (carom_form_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromFormPart, carom_form_part, CAROM, FORM_PART, AdwBin)

struct _CaromFormPartClass
{
  AdwBinClass parent_class;
};

/* @self is a CaromFormPart in each of these. */
void carom_form_part_begin_filling (gpointer self);
void carom_form_part_end_filling (gpointer self);
gboolean carom_form_part_is_filling (gpointer self);
void carom_form_part_note_edit (gpointer self);

/* Puts @widget below what the part has so far, and returns it. */
gpointer carom_form_part_append (gpointer self, gpointer widget);
/* The same with a title beside it, or only the room for one if @title is NULL. Returns the row. */
GtkWidget *carom_form_part_append_row (gpointer self, const char *title, gpointer widget);

/* A scrolled window asks for a height without giving a width. This makes the part answer for the
 * width that it asks for itself, so that its wrapped text gets just the room it needs. */
void carom_form_part_fit_height (gpointer self);

/* --- Controls for a form. None keeps a history of its own, since the lesson has one. --- */

GtkEditable *carom_form_entry_new (const char *name, int n_chars);
GtkDropDown *carom_form_list_new (const char *name);
GtkWidget *carom_form_add_button_new (const char *label);
GtkLabel *carom_form_note_new (const char *text);
void carom_form_grid_clear (GtkGrid *grid);
