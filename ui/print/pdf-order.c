#include "ui/print/pdf-order.h"

#include <string.h>

#define ENTRY_SIZE 20 /* Of a line of the cross-reference table. */

typedef struct
{
  const char *start; /* Just after "N 0 obj". */
  const char *end;
  guint number; /* The new one, or 0 until it is reached. */
} Object;

typedef struct
{
  GArray *objects;    /* By their old numbers. */
  GPtrArray *reached; /* By their new numbers, less one. */
  GRegex *reference;
} Ordering;

static guint
read_number (const char *text)
{
  return (guint) g_ascii_strtoull (text, NULL, 10);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  const char *first = (*(const Object *const *) a)->start;
  const char *second = (*(const Object *const *) b)->start;

  return (first > second) - (first < second);
}

/* A stream may hold any bytes, so only the start of the next object tells where one ends. */
static GArray *
find_objects (const char *pdf, const char *table)
{
  const guint n_objects = read_number (table + strlen ("xref\n0 "));
  const char *entries = strchr (table + strlen ("xref\n"), '\n') + 1;
  GArray *objects = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Object)), n_objects);
  g_autoptr (GPtrArray) in_file = g_ptr_array_new ();

  for (gsize i = 1; i < n_objects; i++)
    if (read_number (entries + i * ENTRY_SIZE) > 0)
      {
        g_array_index (objects, Object, i).start = pdf + read_number (entries + i * ENTRY_SIZE);
        g_ptr_array_add (in_file, &g_array_index (objects, Object, i));
      }

  g_ptr_array_sort (in_file, compare_starts);
  for (guint i = 0; i < in_file->len; i++)
    {
      Object *object = in_file->pdata[i];

      object->start = strstr (object->start, "obj") + strlen ("obj");
      object->end = i + 1 < in_file->len ? ((const Object *) in_file->pdata[i + 1])->start : table;
    }
  return objects;
}

static gboolean
replace_reference (const GMatchInfo *match, GString *result, gpointer data)
{
  const Ordering *ordering = data;
  g_autofree char *reference = g_match_info_fetch (match, 0);
  const guint old = read_number (reference);
  Object *object =
      &g_array_index (ordering->objects, Object, old < ordering->objects->len ? old : 0);

  if (object->number == 0 && object->start != NULL)
    {
      g_ptr_array_add (ordering->reached, object);
      object->number = ordering->reached->len;
    }
  g_string_append_printf (result, "%u 0 R", object->number);
  return FALSE;
}

static char *
renumber (Ordering *ordering, const char *start, const char *end)
{
  return g_regex_replace_eval (ordering->reference, start, end - start, 0, 0, replace_reference,
                               ordering, NULL);
}

static void
write_object (Ordering *ordering, const Object *object, GString *output)
{
  const char *stream = g_strstr_len (object->start, object->end - object->start, "stream\n");
  const char *rest = stream != NULL ? stream : object->end;
  g_autofree char *head = renumber (ordering, object->start, rest);

  g_string_append_printf (output, "%u 0 obj%s", object->number, head);
  g_string_append_len (output, rest, object->end - rest);
}

static void
write_body (Ordering *ordering, const char *old_trailer, GString *output)
{
  g_autofree char *trailer =
      renumber (ordering, strstr (old_trailer, "/Root"), strstr (old_trailer, ">>"));
  g_autoptr (GString) entries = g_string_new ("0000000000 65535 f \n");

  for (guint i = 0; i < ordering->reached->len; i++)
    {
      g_string_append_printf (entries, "%010" G_GSIZE_FORMAT " 00000 n \n", output->len);
      write_object (ordering, ordering->reached->pdata[i], output);
    }

  const guint size = ordering->reached->len + 1;

  g_string_append_printf (output,
                          "xref\n0 %u\n%strailer\n<< /Size %u %s>>\n"
                          "startxref\n%" G_GSIZE_FORMAT "\n%%%%EOF\n",
                          size, entries->str, size, trailer, output->len);
}

GString *
carom_pdf_put_in_order (const GString *pdf)
{
  const char *pointer = g_strrstr (pdf->str + pdf->len - MIN (pdf->len, 32), "startxref");
  const char *table =
      pdf->str + (pointer != NULL ? read_number (pointer + strlen ("startxref")) : 0);

  if (!g_str_has_prefix (table, "xref\n0 "))
    return g_string_new_len (pdf->str, (gssize) pdf->len);

  g_autoptr (GArray) objects = find_objects (pdf->str, table);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();
  g_autoptr (GRegex) reference = g_regex_new ("\\b\\d+ 0 R\\b", G_REGEX_RAW, 0, NULL);
  /* The comment's high bytes mark the file as binary. */
  GString *output = g_string_new ("%PDF-1.4\n%\xb5\xed\xae\xfb\n");

  write_body (&(Ordering){ objects, reached, reference }, strstr (table, "trailer"), output);
  return output;
}
