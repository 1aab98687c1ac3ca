/* Exercises on paper, with all that a pupil needs to do them, and their answer key. */

#pragma once

#include "core/exercises/exercise.h"
#include "ui/print/artwork.h"

#define CAROM_MAX_VARIANTS 100

typedef enum
{
  CAROM_PAPER_A4,
  CAROM_PAPER_LETTER,
} CaromPaper;

typedef struct
{
  guint32 seed;
  CaromPaper paper;
  CaromTopicSet topics; /* At least one, of CAROM_PAPER_TOPICS. */
  guint n_each;         /* Questions on each topic. */
  guint n_variants;     /* Each starts on a new page. */
} CaromWorksheetPlan;

CaromArtwork *carom_worksheet_new (const CaromWorksheetPlan *plan, gboolean is_key);
