/* An entry for a sentence or two, which wraps and grows so that all of it can be read. */

#pragma once

#include "ui/lessons/form-part.h"

#define CAROM_TYPE_TEXT_FIELD (carom_text_field_get_type ())
G_DECLARE_FINAL_TYPE (CaromTextField, carom_text_field, CAROM, TEXT_FIELD, CaromFormPart)

/* Each edit counts as one of @owner, a CaromFormPart. */
CaromTextField *carom_text_field_new (gpointer owner, const char *placeholder);

/* For a screen reader. */
void carom_text_field_set_name (CaromTextField *self, const char *name);

char *carom_text_field_dup_text (CaromTextField *self);
void carom_text_field_set_text (CaromTextField *self, const char *text);
