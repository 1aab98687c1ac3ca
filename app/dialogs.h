/* The messages and questions that Carom's windows share. */

#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id; /* The detail of the "response" signal. */
  const char *label;
  AdwResponseAppearance appearance;
} CaromResponse;

/* Shows a dialog. @responses end with a NULL id. Escape gives the first, and Enter gives the one
 * that is suggested, or else the first. */
AdwMessageDialog *carom_ask (GtkWindow *parent, const char *heading, const char *body,
                             const CaromResponse *responses);

void carom_show_failure (GtkWindow *parent, const char *heading, const GError *error);

/* A file's name, fit to show. */
char *carom_file_dup_title (GFile *file);
