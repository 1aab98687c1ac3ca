#include "core/base/saving.h"

#include "core/base/error.h"

#include <glib/gi18n-lib.h>

/* Not g_file_replace_contents(), which on a full disk puts the stump in the old file's place. */
gboolean
carom_bytes_save (GFile *file, const char *data, gsize size, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    carom_reject (error, _ ("Carom can save only to a folder on this computer"));
  else if (g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT,
                                     0666, error))
    return TRUE;

  carom_error_name_file (error, file);
  return FALSE;
}

gboolean
carom_text_save (GFile *file, const char *text, GError **error)
{
  return carom_bytes_save (file, text, strlen (text), error);
}
