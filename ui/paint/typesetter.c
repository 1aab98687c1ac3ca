#include "ui/paint/typesetter.h"

#define MAX_LAYOUTS 1024

struct _CaromTypesetter
{
  PangoContext *context;
  PangoFontDescription *font;
  GHashTable *layouts;
  CaromTextWatchFunc watch;
  gpointer watch_data;
};

CaromTypesetter *
carom_typesetter_new (const char *family)
{
  CaromTypesetter *typesetter = g_new0 (CaromTypesetter, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted, so that a layout keeps its shape at any scale. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  typesetter->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_cairo_context_set_font_options (typesetter->context, options);
  pango_context_set_round_glyph_positions (typesetter->context, FALSE);
  cairo_font_options_destroy (options);

  typesetter->font = pango_font_description_new ();
  pango_font_description_set_family (typesetter->font, family);
  typesetter->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return typesetter;
}

void
carom_typesetter_free (CaromTypesetter *typesetter)
{
  g_hash_table_unref (typesetter->layouts);
  pango_font_description_free (typesetter->font);
  g_object_unref (typesetter->context);
  g_free (typesetter);
}

PangoLayout *
carom_typesetter_lay_out (CaromTypesetter *typesetter, const char *markup, double size)
{
  const int units = pango_units_from_double (size);
  g_autofree char *key = g_strdup_printf ("%d %s", units, markup);
  PangoLayout *layout = g_hash_table_lookup (typesetter->layouts, key);

  if (layout != NULL)
    return layout;
  if (g_hash_table_size (typesetter->layouts) == MAX_LAYOUTS)
    g_hash_table_remove_all (typesetter->layouts);

  layout = pango_layout_new (typesetter->context);
  pango_font_description_set_absolute_size (typesetter->font, units);
  pango_layout_set_font_description (layout, typesetter->font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_markup (layout, markup, -1);
  g_hash_table_insert (typesetter->layouts, g_steal_pointer (&key), layout);
  return layout;
}

void
carom_typesetter_show (const CaromTypesetter *typesetter, cairo_t *cr, PangoLayout *layout)
{
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, layout);
  if (typesetter->watch != NULL)
    typesetter->watch (typesetter->watch_data, cr, layout);
}

void
carom_typesetter_watch (CaromTypesetter *typesetter, CaromTextWatchFunc watch, gpointer data)
{
  typesetter->watch = watch;
  typesetter->watch_data = data;
}
