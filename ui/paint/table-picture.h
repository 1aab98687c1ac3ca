/* What a picture of the bounce table shows, and what it keeps back. */

#pragma once

#include "core/bounce/edit/cell-marks.h"
#include "core/bounce/reading.h"
#include "ui/paint/table-layout.h"

/* What is lit. The column is known before the probes have found the row. */
typedef struct
{
  CaromDirection column;
  CaromMaskSet row;
  gboolean has_cell;
  gboolean is_covered; /* What the cell holds is being predicted. */
} CaromTableLight;

typedef struct
{
  CaromTableReport report;
  CaromTableLight light;
  CaromCell focus;       /* None has the focus if it has no direction. */
  gboolean shows_counts; /* How often each cell has been used, in place of its entry. */
  gboolean hides_focus;
  gboolean hides_warnings;
  gboolean hides_masks;   /* A row is then known only by its picture of the probes. */
  gboolean hides_answers; /* No warning says what a cell should hold, or that it was changed. */
} CaromTablePicture;

/* @reading may be NULL. */
CaromTableLight carom_table_light_new (const CaromReading *reading);
gboolean carom_table_light_equal (CaromTableLight a, CaromTableLight b);
gboolean carom_table_light_is_on (CaromTableLight light, CaromCell cell);

gboolean carom_table_picture_covers (const CaromTablePicture *picture, CaromCell cell);
CaromMarks carom_table_picture_get_marks (const CaromTablePicture *picture, CaromCell cell);

/* In words, no more of a cell than the picture may show. */
char *carom_table_picture_describe (const CaromTablePicture *picture, CaromCell cell);

/* TRUE only if they are painted the same. It does not look into their fates. */
gboolean carom_table_pictures_look_alike (const CaromTablePicture *a, const CaromTablePicture *b);
