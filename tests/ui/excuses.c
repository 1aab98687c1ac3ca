#include "tests/ui/excuses.h"

#include <glib.h>

static GSList *openings;

static gboolean
is_excused (const char *message)
{
  for (const GSList *link = openings; link != NULL; link = link->next)
    if (g_str_has_prefix (message, link->data))
      return TRUE;
  return FALSE;
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_excused (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
excuse_warning (const char *opening)
{
  if (openings == NULL)
    g_log_set_writer_func (write_log, NULL, NULL);
  openings = g_slist_prepend (openings, (gpointer) opening);
}
