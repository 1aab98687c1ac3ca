/* Takes off what a listing or a spreadsheet puts around a row. */

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/formats/grid-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Room for a header, or for a collection of levels. */
#define MAX_LINES (25 * CAROM_MAX_MAZE_SIDE)

/* Enough for "-1.000000000000000000e+00", as NumPy writes it. */
#define MAX_ITEM_SIZE 32
#define MAX_ROW_SIZE ((gsize) (MAX_ITEM_SIZE + 2) * CAROM_MAX_MAZE_SIDE)

#define MINUS_SIGN "\u2212"
#define OPENERS "[{("
#define CLOSERS "]})"

/* Between two rows on one line, as in "[1,1],[1,0]" or "DATA 1,1:DATA 1,0". */
#define ROW_BREAK "(?<=[0-9\"'][\\]}])[ ,]*+(?=[\\[{])|:(?= *+data)"
#define DATA_STATEMENT "^[ \\t]*+[0-9]*+ *+data(?![a-z]) *+([^:]*+)"
#define STRING_LITERAL "^(?:[^\"']*[=\\[{(])?[ \\t]*+[\"']([^\"']*+)[\"'][ \\t,;\\]})]*+$"
#define REMARK "^[ \\t]*+(?:[0-9]*+ *+rem\\b|//|; |# |-- )"

typedef struct
{
  GRegex *data_statement, *string_literal, *remark;
} Patterns;

/* Text is matched as bytes, or each match would check all of it for valid UTF-8. */
static GRegex *
compile (const char *pattern)
{
  return g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
}

/* The part of @text that @wrapping captures, or else all of it. */
static char *
unwrap (const GRegex *wrapping, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (wrapping, text, 0, &match) ? g_match_info_fetch (match, 1)
                                                   : g_strdup (text);
}

/* --- As a drawing --- */

/* A word is three different letters in a row. Walls made of letters repeat themselves. */
static gboolean
has_words (const char *text)
{
  gunichar last = 0;
  gunichar before = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar letter = g_unichar_isalpha (g_utf8_get_char (c)) ? g_utf8_get_char (c) : 0;

      if (letter != 0 && last != 0 && before != 0 && letter != last && letter != before &&
          last != before)
        return TRUE;
      before = last;
      last = letter;
    }
  return FALSE;
}

/* Pasted text has no-break spaces, and an emoji may be followed by a mark that takes no room. */
static void
read_drawing (CaromGridLine *line, const char *text)
{
  GString *drawing = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar letter = g_utf8_get_char (c);

      if (g_unichar_isspace (letter))
        g_string_append_c (drawing, letter == '\t' ? '\t' : ' ');
      else if (!g_unichar_iszerowidth (letter))
        {
          g_string_append_unichar (drawing, letter);
          line->weight++;
        }
    }
  line->drawing = g_strchomp (g_string_free (drawing, FALSE));
  line->width = g_utf8_strlen (line->drawing, -1);
  line->has_words = has_words (line->drawing);
}

/* --- As a list --- */

/* What is in the innermost brackets of "maze = [[1, 0, 1],  // top". */
static char *
strip_brackets (const char *text)
{
  const char *value = text + strcspn (text, "=:");
  const char *start = strpbrk (value, OPENERS);

  if (start == NULL)
    start = text;

  const gsize indent = strspn (start, OPENERS " \t");
  if (strcspn (start, OPENERS) < indent)
    start += indent;

  char *inside = g_strndup (start, strcspn (start, CLOSERS));
  char *remark = strstr (inside, "//");

  if (remark != NULL)
    *remark = '\0';
  return inside;
}

static gboolean
is_padding (char c)
{
  return c == ' ' || c == '\t' || c == '"' || c == '\'';
}

static gboolean
append_number (GString *list, const char *start, const char *end)
{
  const gboolean has_minus = g_str_has_prefix (start, MINUS_SIGN);
  char digits[MAX_ITEM_SIZE + 1] = "";
  char *rest = NULL;

  start += has_minus ? strlen (MINUS_SIGN) : 0;
  if (end - start > MAX_ITEM_SIZE)
    return FALSE;
  memcpy (digits, start, end - start);

  const double number = g_ascii_strtod (digits, &rest) * (has_minus ? -1 : 1);
  if (*rest != '\0' || number != floor (number) || fabs (number) > G_MAXUINT32)
    return FALSE;

  g_string_append_len (list, digits,
                       g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, (gint64) number));
  return TRUE;
}

/* FALSE unless the item is empty, one character or a whole number. */
static gboolean
append_item (GString *list, const char *start, const char *end)
{
  while (start < end && is_padding (*start))
    start++;
  while (end > start && is_padding (end[-1]))
    end--;

  if (start == end)
    g_string_append (list, CAROM_BLANK);
  else if (g_utf8_next_char (start) == end && *start != ',' &&
           g_unichar_isgraph (g_utf8_get_char (start)))
    g_string_append_len (list, start, end - start);
  else if (!append_number (list, start, end))
    return FALSE;

  g_string_append_c (list, ',');
  return TRUE;
}

static gboolean
split_list (CaromGridLine *line, const char *text, const char *separators)
{
  const gboolean is_spaced = separators[0] == ' ';
  g_autoptr (GString) list = g_string_new (NULL);
  gboolean is_open = FALSE;
  gboolean has_slip = FALSE;
  guint n_items = 0;
  guint n_numbers = 0;

  for (const char *item = text; item[strspn (item, is_spaced ? separators : " ")] != '\0';
       n_items++)
    {
      item += is_spaced ? strspn (item, separators) : 0;

      const char *end = item + strcspn (item, separators);
      if (append_item (list, item, end))
        n_numbers += list->len > 1 && g_ascii_isdigit (list->str[list->len - 2]);
      else if (is_spaced)
        return FALSE;
      else
        has_slip = TRUE;
      is_open = *end != '\0';
      item = end + is_open;
    }
  if (n_items < 2 || (has_slip && n_numbers < 2))
    return FALSE;

  line->list = g_string_free (g_steal_pointer (&list), FALSE);
  line->n_items = n_items;
  line->has_slip = has_slip;
  line->separator = separators[0];
  line->is_open = is_open && !is_spaced;
  return TRUE;
}

static void
read_list (CaromGridLine *line, const char *text)
{
  static const char *const separators[] = { ",", ";", "\t", " \t;" };
  g_autofree char *inside = strip_brackets (text);

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    if (split_list (line, inside, separators[i]))
      return;
}

/* --- Either --- */

static CaromGridLine
read_line (const Patterns *patterns, const char *text, guint number)
{
  CaromGridLine line = { number };
  g_autofree char *values = unwrap (patterns->data_statement, text);
  g_autofree char *drawing = unwrap (patterns->string_literal, values);

  read_drawing (&line, drawing);
  read_list (&line, values);
  /* A row of walls may start with "# " too, but has no words. */
  line.is_remark =
      g_regex_match (patterns->remark, text, 0, NULL) && (line.has_words || line.drawing[0] == ';');
  return line;
}

static void
clear_line (gpointer data)
{
  const CaromGridLine *line = data;

  g_free (line->drawing);
  g_free (line->list);
}

GArray *
carom_grid_read_lines (const char *text, GError **error)
{
  g_autoptr (GRegex) row_break = compile (ROW_BREAK);
  g_autoptr (GRegex) data_statement = compile (DATA_STATEMENT);
  g_autoptr (GRegex) string_literal = compile (STRING_LITERAL);
  g_autoptr (GRegex) remark = compile (REMARK);
  const Patterns patterns = { data_statement, string_literal, remark };
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (CaromGridLine));
  g_auto (GStrv) texts = g_strsplit (text, "\n", MAX_LINES + 1);

  g_array_set_clear_func (lines, clear_line);
  for (guint i = 0; texts[i] != NULL; i++)
    {
      g_auto (GStrv) rows = g_regex_split_full (row_break, texts[i], -1, 0, 0, MAX_LINES + 1, NULL);
      const guint n_rows = rows != NULL ? g_strv_length (rows) : 0;

      for (guint row = 0; row < MAX (n_rows, 1); row++)
        {
          const char *part = n_rows > 0 ? rows[row] : "";

          if (lines->len == MAX_LINES || strlen (part) > MAX_ROW_SIZE)
            {
              g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                           _ ("Line %u takes the text far past a maze’s limit of %dx%d"), i + 1,
                           CAROM_MAX_MAZE_SIDE, CAROM_MAX_MAZE_SIDE);
              return NULL;
            }

          const CaromGridLine line = read_line (&patterns, part, i + 1);
          g_array_append_val (lines, line);
        }
    }
  return g_steal_pointer (&lines);
}
