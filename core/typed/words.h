/* Every word that an answer may have, in English, German and Spanish. They are not in the
 * catalogues, because homework must get the same marks whatever the language of the desktop.
 *
 * A list has its words in lower case, without accents, and with spaces between them. A word that is
 * in no list makes an answer unreadable, which is how "not", "or" and "except" are refused. */

#pragma once

#include "core/bounce/direction-private.h"
#include "core/typed/dialect.h"

/* Those that change nothing, as in "the mask is 11". */
extern const char carom_words_to_pass_over[];

extern const char carom_words_for_plus[], carom_words_for_minus[], carom_words_for_times[],
    carom_words_for_pi[];
extern const char carom_words_for_degrees[], carom_words_for_radians[], carom_words_for_units[];

/* Such as "sin". They are not worked out, but may be in the working before a result. */
extern const char carom_words_for_functions[];

gboolean carom_words_contain (const char *words, const char *word);

/* Whether it names a value, as "x", "y2" and "dy" do. */
gboolean carom_word_is_name (const char *word);

/* From 0 to 16, or else -1. */
int carom_word_to_number (const char *word, CaromLanguage language);

/* For a word such as "left" or "northeast", or an arrow. */
CaromDirection carom_word_to_direction (const char *word);

/* For the letters of a compass, such as "ne". */
CaromDirection carom_word_to_compass_point (const char *word, CaromLanguage language);

typedef struct
{
  const char *answer;
  const char *words;      /* Any of them gives the answer. A "_" joins the words of a phrase. */
  const char *companions; /* These may go with it, as "gap" does with "x". */
} CaromSynonyms;

const CaromSynonyms *carom_synonyms_find (const char *answer);
