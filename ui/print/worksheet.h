/* Exercises on paper, with all that a pupil needs to do them, and their answer keys. */

#pragma once

#include "core/exercises/exercise.h"
#include "ui/print/paper.h"

#define CAROM_MAX_VARIANTS 100

typedef enum
{
  CAROM_WORKSHEET_QUESTIONS,
  CAROM_WORKSHEET_KEY,        /* The answers alone. A variant always fits one page. */
  CAROM_WORKSHEET_WORKED_KEY, /* Each answer with its question, picture and working. */
  CAROM_N_WORKSHEET_PARTS,
} CaromWorksheetPart;

typedef struct
{
  guint32 seed;
  CaromPaper paper;
  CaromTopicSet topics; /* At least one, of CAROM_PAPER_TOPICS. */
  guint n_each;         /* Questions on each topic. */
  guint n_variants;
} CaromWorksheetPlan;

/* Except in the short key, each variant starts on a new sheet when printed on both sides. */
CaromArtwork *carom_worksheet_new (const CaromWorksheetPlan *plan, CaromWorksheetPart part);
