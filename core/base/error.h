/* The errors with which Carom refuses input, and helpers to word them. */

#pragma once

#include <gio/gio.h>

#define CAROM_ERROR (carom_error_quark ())

typedef enum
{
  CAROM_ERROR_INVALID,
  CAROM_ERROR_LIMIT,
  CAROM_ERROR_NEWER_VERSION,
} CaromError;

GQuark carom_error_quark (void);

/* Sets CAROM_ERROR_INVALID and returns FALSE, so that a reader can `return carom_reject (…)`. */
gboolean carom_reject (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts the file's name before the message, unless it is there already, as in most of GIO's. */
void carom_error_name_file (GError **error, GFile *file);
