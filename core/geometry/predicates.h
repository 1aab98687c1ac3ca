/* The exact tests of the figures. Each record keeps its terms, for the window to show.
 *
 * Sides and turns are named as on a screen, where y grows downwards. */

#pragma once

#include "core/geometry/shapes.h"

#include <gmp.h>

/* Borrows its coordinates. */
typedef struct
{
  mpq_srcptr x, y;
} CaromVertex;

gboolean carom_vertex_equal (CaromVertex a, CaromVertex b);

/* (x2 − x1) / (x3 − x1) × (y3 − y1) + y1 */
typedef struct
{
  mpq_t part;  /* x2 − x1 */
  mpq_t whole; /* x3 − x1 */
  mpq_t range; /* y3 − y1 */
  gboolean is_defined;
  mpq_t share; /* part / whole */
  mpq_t value;
} CaromMapping;

typedef struct
{
  mpq_srcptr x1, x2, x3, y1, y3;
} CaromMapInput;

void carom_mapping_init (CaromMapping *mapping, CaromMapInput input);
void carom_mapping_clear (CaromMapping *mapping);

/* Left or right: which side of the line from A to B is P on? */
typedef struct
{
  mpq_t dx1, dy1;    /* B − A */
  mpq_t dx2, dy2;    /* P − A */
  mpq_t minuend;     /* dy1 × dx2 */
  mpq_t subtrahend;  /* dy2 × dx1 */
  mpq_t determinant; /* Their difference. */
  int sign;          /* +1 to the traveller's left. */
} CaromLor;

void carom_lor_init (CaromLor *lor, CaromVertex a, CaromVertex b, CaromVertex p);
void carom_lor_clear (CaromLor *lor);
int carom_lor_find_sign (CaromVertex a, CaromVertex b, CaromVertex p);

/* The sweep from the ray OA, by increasing heading, to the ray OB. */
typedef enum
{
  CAROM_CONE_ARMLESS,
  CAROM_CONE_SHUT, /* The rays are equal. */
  CAROM_CONE_NARROW,
  CAROM_CONE_HALF, /* Exactly 180 degrees. */
  CAROM_CONE_WIDE,
} CaromConeWidth;

typedef struct
{
  CaromRegion region;
  CaromConeWidth width;
  int signs[2]; /* P against OA, and against OB. */
} CaromCone;

CaromCone carom_cone_test (CaromVertex o, CaromVertex a, CaromVertex b, CaromVertex p);

typedef struct
{
  CaromRegion region;
  int winding;      /* The sign of C against AB; 0 if it is flat. */
  int signs[3];     /* P against AB, BC and CA. */
  gboolean article; /* All three are equal. */
} CaromTriangle;

CaromTriangle carom_triangle_test (CaromVertex a, CaromVertex b, CaromVertex c, CaromVertex p);

typedef struct
{
  CaromMeeting meeting;
  int signs[4];     /* C and D against AB, then A and B against CD. */
  gboolean article; /* Both pairs differ. */
  mpq_t x[2], y[2]; /* The ends of what they share, equal for one point, in order of x, then y. */
} CaromCrossing;

void carom_crossing_init (CaromCrossing *crossing, CaromVertex a, CaromVertex b, CaromVertex c,
                          CaromVertex d);
void carom_crossing_clear (CaromCrossing *crossing);

/* The names on the command line, such as "inside" and "overlap". */
const char *carom_region_get_name (CaromRegion region);
const char *carom_meeting_get_name (CaromMeeting meeting);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromMapping, carom_mapping_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromLor, carom_lor_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromCrossing, carom_crossing_clear)
