#include "ui/print/paragraph.h"

#define MAX_BRACKET_BYTES 16

const CaromPalette *
carom_paper_get_palette (void)
{
  return carom_palette_get (FALSE, FALSE);
}

CaromTypesetter *
carom_paper_typesetter_new (void)
{
  return carom_typesetter_new ("Cantarell,sans-serif");
}

/* A line does not end at a space within a point, or within a short bracket of a formula. */
static void
keep_brackets_whole (PangoAttrList *attributes, const char *text)
{
  for (const char *open = text; (open = strchr (open, '(')) != NULL; open++)
    {
      const gsize length = strcspn (open + 1, "()");

      if (open[1 + length] == ')' && length <= MAX_BRACKET_BYTES)
        {
          PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

          whole->start_index = open - text;
          whole->end_index = whole->start_index + length + 2;
          pango_attr_list_insert (attributes, whole);
        }
    }
}

PangoLayout *
carom_paragraph_new (CaromTypesetter *typesetter, const char *markup, double size, double width)
{
  PangoLayout *paragraph = pango_layout_copy (carom_typesetter_lay_out (typesetter, markup, size));
  PangoAttrList *attributes = pango_layout_get_attributes (paragraph);

  /* A hyphen in a pupil's answer could be taken for a minus. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  keep_brackets_whole (attributes, pango_layout_get_text (paragraph));
  pango_layout_set_alignment (paragraph, PANGO_ALIGN_LEFT);
  pango_layout_set_wrap (paragraph, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (paragraph, pango_units_from_double (width));
  return paragraph;
}

double
carom_paragraph_get_height (PangoLayout *paragraph)
{
  int height = 0;

  pango_layout_get_size (paragraph, NULL, &height);
  return pango_units_to_double (height);
}

void
carom_paint_paragraph (const CaromPen *pen, PangoLayout *paragraph, CaromPoint corner)
{
  carom_pen_set_color (pen, pen->palette->ink, 1);
  cairo_move_to (pen->cr, corner.x, corner.y);
  pango_cairo_show_layout (pen->cr, paragraph);
  cairo_new_path (pen->cr);
}

void
carom_paint_text (const CaromPen *pen, const char *markup, double size, CaromRect box)
{
  g_autoptr (PangoLayout) paragraph =
      carom_paragraph_new (pen->typesetter, markup, size, box.width);

  carom_paint_paragraph (pen, paragraph, (CaromPoint){ box.x, box.y });
}

void
carom_paint_rule (const CaromPen *pen, CaromRect box, CaromColor color)
{
  cairo_move_to (pen->cr, box.x, box.y);
  cairo_rel_line_to (pen->cr, box.width, 0);
  carom_pen_stroke (pen, color, 0.5);
}

G_GNUC_PRINTF (3, 0)
static void
append (GString *markup, const char *separator, const char *format, va_list args)
{
  g_autofree char *escaped = g_markup_vprintf_escaped (format, args);

  if (markup->len > 0)
    g_string_append (markup, separator);
  g_string_append (markup, escaped);
}

void
carom_markup_add (GString *markup, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  append (markup, "\n<span size='4096'> \n</span>", format, args);
  va_end (args);
}

void
carom_markup_add_line (GString *markup, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  append (markup, "\n", format, args);
  va_end (args);
}
