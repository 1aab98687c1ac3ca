/* Builds a condition from rows such as "Heading | is at least | 270", which must all hold. */

#pragma once

#include "core/sim/vocabulary.h"
#include "ui/lessons/form-part.h"

#define CAROM_TYPE_CLAUSE_LIST (carom_clause_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromClauseList, carom_clause_list, CAROM, CLAUSE_LIST, CaromFormPart)

/* A @condition that the rows cannot show gives one fresh row. @vocabulary must last for as long as
 * the list is showing. */
void carom_clause_list_show (CaromClauseList *self, const char *condition,
                             const CaromVocabulary *vocabulary);
char *carom_clause_list_dup_condition (CaromClauseList *self);
