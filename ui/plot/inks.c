#include "ui/plot/inks.h"

CaromColor
carom_ink_get_color (const CaromPalette *palette, CaromInk ink)
{
  const CaromColor colors[CAROM_N_INKS] = {
    [CAROM_INK_PLAIN] = palette->ink,        [CAROM_INK_FIRST] = palette->probes[1],
    [CAROM_INK_SECOND] = palette->probes[2], [CAROM_INK_THIRD] = palette->warning,
    [CAROM_INK_PLUS] = palette->accent,      [CAROM_INK_MINUS] = palette->fault,
  };

  return colors[ink];
}

char *
carom_inked_to_markup (const CaromPalette *palette, const char *inked)
{
  GString *markup = g_string_new (NULL);
  CaromInk ink = CAROM_INK_PLAIN;

  for (const char *run = inked, *end = inked;; end++)
    if (*end == '\0' || carom_is_ink_code (*end))
      {
        g_autofree char *text = g_markup_escape_text (run, end - run);

        if (ink == CAROM_INK_PLAIN)
          g_string_append (markup, text);
        else
          g_string_append_printf (markup, "<span weight='bold' color='#%06x'>%s</span>",
                                  carom_ink_get_color (palette, ink), text);
        if (*end == '\0')
          return g_string_free (markup, FALSE);

        ink = *end - CAROM_INK_CODE;
        run = end + 1;
      }
}
