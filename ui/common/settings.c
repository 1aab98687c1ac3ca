#include "config.h"

#include "ui/common/settings.h"

GSettings *
carom_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (CAROM_APP_ID);
  return settings;
}

void
carom_settings_remember (const char *key, GVariant *value)
{
  g_autoptr (GVariant) taken = g_variant_ref_sink (value);
  g_autoptr (GVariant) old = g_settings_get_value (carom_get_settings (), key);

  if (!g_variant_equal (old, taken))
    g_settings_set_value (carom_get_settings (), key, taken);
}

static void
remember_switch (const char *key, gboolean was_on, gboolean is_on)
{
  if (was_on != is_on)
    carom_settings_remember (key, g_variant_new_boolean (is_on));
}

void
carom_settings_remember_style (CaromFigureStyle old, CaromFigureStyle style)
{
  remember_switch ("y-up", old.has_y_up, style.has_y_up);
  remember_switch ("radians", old.angle_unit == CAROM_RADIANS, style.angle_unit == CAROM_RADIANS);
  remember_switch ("snap-to-grid", old.snaps_to_grid, style.snaps_to_grid);
  remember_switch ("snap-to-lines", old.snaps_to_lines, style.snaps_to_lines);
}

void
carom_settings_restyle (CaromFigureStore *figures)
{
  CaromFigureStyle style = carom_figure_store_get_style (figures);

  style.has_y_up = g_settings_get_boolean (carom_get_settings (), "y-up");
  style.snaps_to_grid = g_settings_get_boolean (carom_get_settings (), "snap-to-grid");
  style.snaps_to_lines = g_settings_get_boolean (carom_get_settings (), "snap-to-lines");
  carom_figure_store_set_style (figures, style);
}

void
carom_settings_set_angle_unit (CaromFigureStore *figures)
{
  CaromFigureStyle style = carom_figure_store_get_style (figures);

  style.angle_unit =
      g_settings_get_boolean (carom_get_settings (), "radians") ? CAROM_RADIANS : CAROM_DEGREES;
  carom_figure_store_set_style (figures, style);
}
