#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/homework/marking.h"
#include "ui/print/slips.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
reject_source (const char *path, const CaromMarking *marking, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (marking->notices->len == 0)
    return carom_reject (error, _ ("%s: There are no answers files in it"), name);

  const CaromFileNotice *first = marking->notices->pdata[0];

  return carom_reject (error, _ ("%s: No file in it can be marked. %s: %s"), name, first->file,
                       first->reason);
}

static gboolean
save_slips (const CaromMarking *marking, const char *name, GError **error)
{
  g_autoptr (GFile) file = carom_file_new_for_argument (name);
  g_autoptr (CaromArtwork) slips = carom_slips_new (marking, CAROM_PAPER_A4);

  return carom_artwork_save (slips, CAROM_FORMAT_PDF, file, error);
}

gboolean
carom_command_mark (GOptionContext *context, GStrv *arguments, GError **error)
{
  gboolean lists_mistakes = FALSE;
  g_autofree char *feedback = NULL;
  const char *path = NULL;
  const GOptionEntry entries[] = {
    { "mistakes", 0, 0, G_OPTION_ARG_NONE, &lists_mistakes,
      N_ ("Print the commonest mistakes instead") },
    { "feedback", 0, 0, G_OPTION_ARG_FILENAME, &feedback,
      N_ ("Also write a slip for each pupil to this PDF file"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (path == NULL)
    return carom_misused (error, _ ("Name the folder or the zip of answers"));
  if (feedback != NULL && !carom_file_name_is_pdf (feedback))
    return carom_misused (error, _ ("%s needs a file of its own that ends in .pdf"), "--feedback");

  g_autoptr (GFile) source = carom_file_new_for_argument (path);
  g_autoptr (CaromMarking) marking = carom_marking_new (source, NULL, error);
  if (marking == NULL)
    return FALSE;
  if (marking->scripts->len == 0)
    return reject_source (path, marking, error);
  if (feedback != NULL && !save_slips (marking, feedback, error))
    return FALSE;

  for (guint i = 0; i < marking->notices->len; i++)
    {
      const CaromFileNotice *notice = marking->notices->pdata[i];

      carom_tell ("%s: %s", notice->file, notice->reason);
    }

  g_autofree char *csv = lists_mistakes ? carom_marking_format_tallies (marking)
                                        : carom_marking_format_marks (marking);
  fputs (csv, stdout);
  return TRUE;
}
