#include "core/flight/shown.h"

#include "core/geometry/notation.h"

#include <math.h>

#define MASK_BITS 5
#define HUNDREDTHS 100.0

CaromShown
carom_show_roughly (double value)
{
  const double rounded = fabs (value) < 0.1 ? value : round (value * HUNDREDTHS) / HUNDREDTHS;
  CaromShown shown = carom_show_double (rounded);

  shown.is_exact = carom_show_double (value).is_exact && value == rounded;
  return shown;
}

CaromPhrase
carom_show_pair (CaromPair pair)
{
  const gboolean is_exact =
      carom_show_double (pair.x).is_exact && carom_show_double (pair.y).is_exact;
  CaromShown (*const show) (double) = is_exact ? carom_show_double : carom_show_roughly;
  g_autofree char *point = carom_format_point (show (pair.x).text, show (pair.y).text);
  g_autoptr (GString) text = g_string_new (point);
  CaromPhrase phrase;

  g_string_replace (text, " ", "\u00a0", 0);
  g_strlcpy (phrase.text, text->str, sizeof phrase.text);
  return phrase;
}

CaromPhrase
carom_show_mask (guint mask)
{
  CaromPhrase phrase = { "" };

  for (guint i = 0; i < MASK_BITS; i++)
    phrase.text[i] = mask >> (MASK_BITS - 1 - i) & 1 ? '1' : '0';
  return phrase;
}

/* Where a wrap ends, which is never rounded up to the screen's size. */
static CaromShown
show_wrapped (const CaromAxisWrap *wrap)
{
  const double most = wrap->size - 1 / HUNDREDTHS;
  CaromShown shown = carom_show_double (fmin (wrap->after, most));

  shown.is_exact &= wrap->after <= most;
  return shown;
}

CaromPhrase
carom_show_wrap (const CaromAxisWrap *wrap)
{
  const CaromShown after = show_wrapped (wrap);
  CaromPhrase phrase;

  g_snprintf (phrase.text, sizeof phrase.text, "%s\u00a0mod\u00a0%d %s\u00a0%s",
              carom_show_double (wrap->before + wrap->step).text, wrap->size,
              carom_shown_get_relation (after), after.text);
  return phrase;
}
