#include "ui/web/html.h"

void
carom_html_add (GString *html, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *escaped = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);

  g_string_append (html, escaped);
}

void
carom_html_fill (GString *html, const char *name, const char *content)
{
  g_autofree char *slot = g_strconcat ("{{", name, "}}", NULL);

  g_string_replace (html, slot, content, 0);
}

void
carom_html_fill_text (GString *html, const char *name, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  carom_html_fill (html, name, escaped);
}
