#include "app/cli/command.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

void
carom_tell (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);

  /* The message may quote an argument, which can hold any bytes. */
  g_autofree char *line = g_strdelimit (g_utf8_make_valid (message, -1), "\r\n", ' ');
  g_printerr (CAROM_CLI_PROGRAM ": %s\n", line);
}

gboolean
carom_misused (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, args));
  va_end (args);
  return FALSE;
}

gboolean
carom_parse_arguments (GOptionContext *context, GStrv *arguments, const char **file, GError **error)
{
  g_autoptr (GError) cause = NULL;

  /* A value in the wrong encoding is wrong usage too, though its error is of another domain. */
  if (!g_option_context_parse_strv (context, arguments, &cause))
    return carom_misused (error, "%s", cause->message);

  /* GOption leaves "--" in place when a name after it starts with a dash. */
  char **files = *arguments + (g_strcmp0 ((*arguments)[1], "--") == 0 ? 2 : 1);
  if (g_strv_length (files) > 1)
    return carom_misused (error, _ ("Only one file can be given"));

  *file = files[0];
  return TRUE;
}

GFile *
carom_file_new_for_argument (const char *argument)
{
  g_autofree char *path = g_canonicalize_filename (argument, NULL);

  return g_file_new_for_path (path);
}

gboolean
carom_blame_option (GError **error, const char *option)
{
  g_autoptr (GError) cause = g_steal_pointer (error);

  return carom_misused (error, "%s: %s", option, cause->message);
}

gboolean
carom_name_input (GError **error, const char *path)
{
  g_autoptr (GFile) file = path != NULL ? carom_file_new_for_argument (path) : NULL;

  if (file != NULL)
    carom_error_name_file (error, file);
  return FALSE;
}
