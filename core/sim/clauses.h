/* A condition as a form shows it: comparisons that must all hold, such as "mask=9 and x>100". */

#pragma once

#include "core/sim/vocabulary.h"

typedef enum
{
  CAROM_RELATION_IS,
  CAROM_RELATION_IS_NOT,
  /* The rest are not for a field whose values are named. */
  CAROM_RELATION_AT_LEAST,
  CAROM_RELATION_AT_MOST,
  CAROM_RELATION_MORE,
  CAROM_RELATION_LESS,
  CAROM_N_RELATIONS,
} CaromRelation;

/* Such as "is at least", translated. */
const char *carom_relation_get_label (CaromRelation relation);

typedef struct
{
  const CaromField *field;
  CaromRelation relation;
  char *value; /* As a condition spells it. It is empty while it is still to be given. */
} CaromClause;

/* An empty array of CaromClause, which frees their values. */
GArray *carom_clauses_new (void);
/* NULL if @condition needs more than clauses, as one with "or" does. */
GArray *carom_clauses_parse (const char *condition, const CaromVocabulary *vocabulary);
char *carom_clauses_format (const GArray *clauses);

/* Whether its value is picked from its terms, and not typed as a number. */
gboolean carom_field_has_named_values (const CaromField *field);

/* A label that none of the vocabulary's other fields has. */
char *carom_field_dup_title (const CaromField *field, const CaromVocabulary *vocabulary);
