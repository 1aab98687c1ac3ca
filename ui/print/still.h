/* A simulation stopped at one moment, and how each kind is painted without a window. */

#pragma once

#include "core/sim/cursor.h"
#include "ui/paint/maze-painter.h"

#define CAROM_EVERY_OVERLAY G_MAXUINT

typedef struct _CaromStill CaromStill;

typedef struct
{
  GType (*get_type) (void); /* Of the simulation. */
  double width, height;     /* In points. */
  /* Fits all of the subject into @viewport, and paints every pixel of that. */
  void (*paint) (const CaromPen *pen, CaromViewport viewport, CaromStill *still);
} CaromStillPainter;

struct _CaromStill
{
  const CaromStillPainter *painter;
  CaromCursor *cursor; /* Move it to choose the moment. */
  guint selected;
  guint overlays;                /* The bits of the simulation's painter. */
  CaromMazePainter maze_painter; /* Keeps a maze's image from one moment to the next. */
};

/* At frame 0. If there is no actor @selected, the last one is. */
CaromStill *carom_still_new (CaromSimulation *simulation, guint selected, guint overlays);
void carom_still_free (CaromStill *still);

/* At the size of its painter. */
void carom_still_paint (CaromStill *still, const CaromPen *pen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromStill, carom_still_free)
