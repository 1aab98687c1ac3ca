#include "core/homework/answers-text.h"

#include "core/base/error.h"
#include "core/formats/key-reader.h"

#include <glib/gi18n-lib.h>
#include <libxml/HTMLparser.h>

#define HEADER "[Carom Homework]"
#define ANSWERS "[Answers]"
#define TABLE_WORD_LENGTH 8
#define TABLE_WORDS 16

/* --- Mail --- */

/* With plain spaces and line ends, and without the invisible marks that editors put in. Joiners
 * stay, since some scripts spell with them. A line separator in a saved answer ends no line. */
static char *
make_plain (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const gunichar line_end = strstr (valid, HEADER "\u2028Version") != NULL ? 0x2028 : '\n';
  GString *plain = g_string_new (NULL);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar letter = g_utf8_get_char (c);

      if (letter == '\n' || letter == line_end)
        g_string_append_c (plain, '\n');
      else if (g_unichar_isspace (letter))
        g_string_append_c (plain, ' ');
      else if (letter != 0x200B && letter != 0x200E && letter != 0xFEFF)
        g_string_append_unichar (plain, letter);
    }
  return g_string_free (plain, FALSE);
}

/* A greeting may share the line. A key's value and a comment are no header. */
static gboolean
is_header (const char *line)
{
  return g_str_has_suffix (line, HEADER) && strpbrk (line, "=#") == NULL;
}

static gboolean
is_entry (const char *line)
{
  g_autofree char *key = g_strchomp (g_strndup (line, strcspn (line, "=")));
  const gsize n_digits = strspn (key, G_CSET_DIGITS);

  return strchr (line, '=') != NULL &&
         ((n_digits > 0 && strlen (key) <= n_digits + 1) ||
          g_strv_contains ((const char *const[]){ "Version", "Name", "Seed", "Code", NULL }, key));
}

/* 0 unless @text is nothing but the words of a table. */
static guint
count_table_words (const char *text)
{
  guint count = 0;

  for (text += strspn (text, " "); *text != '\0'; text += strspn (text, " "), count++)
    {
      if (strspn (text, G_CSET_DIGITS) != TABLE_WORD_LENGTH)
        return 0;
      text += TABLE_WORD_LENGTH;
    }
  return count;
}

/* What follows the last entry is a signature, unless it is the rest of a table, which is so long
 * that mail wraps it. */
static void
append_rest_of_table (GString *text, const char *last_entry, char *const *lines)
{
  const char *value = strchr (last_entry, '=');
  guint n_words = value != NULL ? count_table_words (value + 1) : 0;

  for (; n_words > 0 && n_words < TABLE_WORDS && *lines != NULL; lines++)
    {
      const guint n_more = count_table_words (*lines);

      if (n_more == 0 && **lines != '\0')
        return;
      if (n_more > 0)
        g_string_append_printf (text, " %s", *lines);
      n_words += n_more;
    }
}

/* The set that is somewhere from line @start to just before @end. */
static char *
cut_out (char *const *lines, guint start, guint end)
{
  GString *text = g_string_new (NULL);
  guint last = end - 1;

  for (; !is_header (lines[start]) && !g_str_equal (lines[start], ANSWERS); start++)
    g_string_append_c (text, '\n');
  while (!is_entry (lines[last]) && !is_header (lines[last]))
    last--;

  for (guint i = start; i <= last; i++)
    g_string_append_printf (text, "%s%s", i > start ? "\n" : "",
                            is_header (lines[i]) ? HEADER : lines[i]);
  append_rest_of_table (text, lines[last], lines + last + 1);
  return g_string_free (text, FALSE);
}

GStrv
carom_answers_text_find (const char *text, GError **error)
{
  if (!carom_key_text_check_length (text, error))
    return NULL;

  g_autofree char *plain = make_plain (text);
  g_auto (GStrv) lines = g_strsplit (plain, "\n", -1);
  g_autoptr (GStrvBuilder) sets = g_strv_builder_new ();
  gboolean has_header = FALSE;
  guint start = 0;
  const guint n_lines = g_strv_length (lines);

  for (guint end = 0; end < n_lines; end++)
    {
      /* A reply or a forwarded mail quotes each line. */
      memset (lines[end], ' ', strspn (lines[end], "> "));
      if (!is_header (g_strstrip (lines[end])))
        continue;

      if (has_header)
        {
          g_autofree char *set = cut_out (lines, start, end);

          g_strv_builder_add (sets, set);
          start = end;
        }
      has_header = TRUE;
    }

  if (has_header)
    {
      g_autofree char *set = cut_out (lines, start, n_lines);

      g_strv_builder_add (sets, set);
      return g_strv_builder_end (sets);
    }

  if (strstr (plain, HEADER " Version") != NULL || strstr (plain, HEADER "Version") != NULL)
    carom_reject (error, _ ("The answers have lost their line breaks; ask for them as a file"));
  else
    carom_reject (error, _ ("This is not an answers file: it has no [Carom Homework] group"));
  return NULL;
}

/* --- Web pages --- */

static void
append_nodes (GString *text, const xmlNode *node)
{
  static const char *const unseen[] = { "script", "style", "title", NULL };
  static const char *const blocks[] = { "blockquote", "br", "div", "h1",  "h2", "h3", "h4",
                                        "h5",         "li", "p",   "pre", "tr", NULL };

  for (; node != NULL; node = node->next)
    if (node->type == XML_TEXT_NODE)
      g_string_append (text, (const char *) node->content);
    else if (node->type == XML_ELEMENT_NODE && !g_strv_contains (unseen, (const char *) node->name))
      {
        const char *edge = g_strv_contains (blocks, (const char *) node->name) ? "\n" : "";

        g_string_append (text, edge);
        append_nodes (text, node->children);
        g_string_append (text, edge);
      }
}

char *
carom_html_to_text (const char *html)
{
  g_autoptr (GString) text = g_string_new (NULL);

  xmlInitParser ();

  xmlDoc *page = htmlReadDoc ((const xmlChar *) html, NULL, "UTF-8",
                              HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOERROR |
                                  HTML_PARSE_NOWARNING);

  if (page != NULL)
    append_nodes (text, page->children);
  xmlFreeDoc (page);
  return g_utf8_make_valid (text->str, -1);
}
