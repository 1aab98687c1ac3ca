#include "core/base/error.h"

GQuark
carom_error_quark (void)
{
  return g_quark_from_static_string ("carom-error");
}

gboolean
carom_reject (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (CAROM_ERROR, CAROM_ERROR_INVALID, format, args));
  va_end (args);
  return FALSE;
}

void
carom_error_name_file (GError **error, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (error != NULL && strstr ((*error)->message, name) == NULL)
    g_prefix_error (error, "%s: ", name);
}
