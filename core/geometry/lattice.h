/* The tests of predicates.h for points with whole coordinates, such as fixed-point numbers. They
 * reach their verdicts by the same code, but allocate nothing, so a simulation can ask thousands in
 * a frame. Each coordinate's magnitude must be less than CAROM_LATTICE_LIMIT. */

#pragma once

#include "core/geometry/predicates.h"

/* Below this, a product of two differences fits 64 bits. */
#define CAROM_LATTICE_LIMIT (1 << 30)

typedef struct
{
  gint32 x, y;
} CaromLatticePoint;

typedef struct
{
  CaromMeeting meeting;
  int signs[4]; /* C and D against AB, then A and B against CD. */
} CaromLatticeCrossing;

static inline gboolean
carom_lattice_point_equal (CaromLatticePoint a, CaromLatticePoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* LOR's determinant, which is positive if @p is to the left of one who goes from @a to @b. */
static inline gint64
carom_lattice_find_determinant (CaromLatticePoint a, CaromLatticePoint b, CaromLatticePoint p)
{
  return (gint64) (b.y - a.y) * (p.x - a.x) - (gint64) (p.y - a.y) * (b.x - a.x);
}

static inline int
carom_lattice_find_sign (CaromLatticePoint a, CaromLatticePoint b, CaromLatticePoint p)
{
  const gint64 determinant = carom_lattice_find_determinant (a, b, p);

  return (determinant > 0) - (determinant < 0);
}

CaromCone carom_lattice_test_cone (CaromLatticePoint o, CaromLatticePoint a, CaromLatticePoint b,
                                   CaromLatticePoint p);
CaromLatticeCrossing carom_lattice_test_crossing (CaromLatticePoint a, CaromLatticePoint b,
                                                  CaromLatticePoint c, CaromLatticePoint d);
