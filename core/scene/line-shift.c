#include "core/scene/line-shift.h"

#define LINE_NUMBER "\\bline\\s*[=!<>]+\\s*\\K\\d+"

static GStrv
split_lines (const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));

  return g_strsplit (trimmed, "\n", -1);
}

CaromLineShift
carom_line_shift_find (const char *before, const char *after)
{
  if (before == NULL || after == NULL || before == after)
    return (CaromLineShift){ 0 };

  g_auto (GStrv) old_lines = split_lines (before);
  g_auto (GStrv) new_lines = split_lines (after);
  const int n_old = (int) g_strv_length (old_lines);
  const int n_new = (int) g_strv_length (new_lines);
  const int n_fewer = MIN (n_old, n_new);
  int n_head = 0;
  int n_tail = 0;

  while (n_head < n_fewer && g_str_equal (old_lines[n_head], new_lines[n_head]))
    n_head++;
  while (n_head + n_tail < n_fewer &&
         g_str_equal (old_lines[n_old - 1 - n_tail], new_lines[n_new - 1 - n_tail]))
    n_tail++;
  return (CaromLineShift){ n_old - n_tail + 1, n_old, n_tail > 0 ? n_new - n_old : 0 };
}

static gint64
move_line (const CaromLineShift *shift, gint64 line)
{
  if (line > shift->last)
    return line;
  return line >= shift->first ? line + shift->distance : MIN (line, shift->first + shift->distance);
}

static gboolean
append_new_number (const GMatchInfo *match, GString *result, gpointer shift)
{
  g_autofree char *number = g_match_info_fetch (match, 0);

  g_string_append_printf (result, "%" G_GINT64_FORMAT,
                          move_line (shift, g_ascii_strtoll (number, NULL, 10)));
  return FALSE;
}

char *
carom_line_shift_apply (CaromLineShift shift, const char *condition)
{
  static GRegex *line_number;

  if (g_once_init_enter (&line_number))
    g_once_init_leave (&line_number, g_regex_new (LINE_NUMBER, G_REGEX_CASELESS, 0, NULL));
  return g_regex_replace_eval (line_number, condition, -1, 0, G_REGEX_MATCH_DEFAULT,
                               append_new_number, &shift, NULL);
}
