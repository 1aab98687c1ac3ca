#include "core/homework/hand-in.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/homework/answers-text.h"
#include "core/system/system.h"

#include <glib/gi18n-lib.h>

/* Puts what the file is, such as a PDF document, in place of a cause that would puzzle. */
static void
blame_type (const CaromTreeFile *file, GError **error)
{
  g_autofree char *type = carom_system_guess_type (file->path, file->contents);
  g_autofree char *mime_type = carom_system_dup_mime_type (type);

  if (mime_type == NULL || g_content_type_is_unknown (type) ||
      strstr (mime_type, "carom") != NULL || g_str_equal (mime_type, "text/plain") ||
      g_str_equal (mime_type, "application/x-zerosize"))
    return;

  g_autofree char *description = carom_system_describe_type (type);

  g_clear_error (error);
  carom_reject (error,
                /* Translators: %s is a kind of file, such as "PDF document". */
                _ ("This is not an answers file, but of the kind “%s”; ask for the saved file, or "
                   "paste the answers into a text file"),
                description);
}

/* A mail's source has each "=" as "=3D", which would make nonsense of the answers. */
static gboolean
is_encoded_mail (const char *text)
{
  return strstr (text, "\nVersion=3D") != NULL;
}

static gboolean
is_web_page (const char *text)
{
  return text[strspn (text, " \t\n")] == '<' ||
         (strstr (text, "Homework]<") != NULL && strstr (text, "Homework]\n") == NULL);
}

static GStrv
read_text (const char *text, GError **error)
{
  if (!is_web_page (text))
    return carom_answers_text_find (text, error);

  g_autofree char *shown = carom_html_to_text (text);

  return carom_answers_text_find (shown, error);
}

GStrv
carom_hand_in_read (const CaromTreeFile *file, GError **error)
{
  if (file->problem != NULL)
    {
      carom_reject (error, "%s", file->problem);
      return NULL;
    }

  g_autofree char *text = file->contents != NULL ? carom_text_decode (file->contents, error) : NULL;

  if (text != NULL && is_encoded_mail (text))
    {
      carom_reject (error,
                    _ ("This is a saved mail; open it, and paste its text into a text file"));
      return NULL;
    }

  GStrv sets = text != NULL ? read_text (text, error) : NULL;

  if (file->contents == NULL)
    carom_reject (error, _ ("This is not an answers file: it is over the limit of %d MiB"),
                  CAROM_MAX_HAND_IN_MIB);
  if (sets == NULL)
    blame_type (file, error);
  return sets;
}
