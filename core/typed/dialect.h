/* What settles the few forms that mean different things in different languages. Every other form is
 * read in every dialect. */

#pragma once

#include <glib.h>

typedef enum
{
  CAROM_LANGUAGE_UNKNOWN,
  CAROM_LANGUAGE_ENGLISH,
  CAROM_LANGUAGE_GERMAN,  /* O is east. */
  CAROM_LANGUAGE_SPANISH, /* O is west. */
} CaromLanguage;

typedef struct
{
  CaromLanguage language;
  gboolean has_decimal_comma; /* As well as the point. */
} CaromDialect;

/* For files and the command line, which are read the same in every locale. */
#define CAROM_DIALECT_C ((CaromDialect){ CAROM_LANGUAGE_UNKNOWN, FALSE })

/* For homework, which is marked the same whoever typed it and whoever marks it. */
#define CAROM_DIALECT_ANY ((CaromDialect){ CAROM_LANGUAGE_UNKNOWN, TRUE })

/* For what is typed in the window and answered there at once. */
CaromDialect carom_dialect_get_local (void);
