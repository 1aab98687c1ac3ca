#include "core/typed/dialect.h"

#include "core/geometry/number.h"

static CaromLanguage
find_language (void)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    {
      if (g_str_equal (*name, "de"))
        return CAROM_LANGUAGE_GERMAN;
      if (g_str_equal (*name, "es"))
        return CAROM_LANGUAGE_SPANISH;
      if (g_str_equal (*name, "en"))
        break;
    }
  return CAROM_LANGUAGE_ENGLISH;
}

CaromDialect
carom_dialect_get_local (void)
{
  return (CaromDialect){ find_language (),
                         g_str_equal (carom_notation_get_mark (CAROM_NOTATION_LOCAL), ",") };
}
