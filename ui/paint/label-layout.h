/* Finds room for labels, so that none covers another or leaves the surface. */

#pragma once

#include "ui/paint/shapes.h"

typedef struct
{
  CaromRect bounds;
  GArray *labels;    /* Of CaromRect: never covered. */
  GArray *obstacles; /* Of CaromRect: covered only for want of other room. */
} CaromLabelLayout;

typedef struct
{
  CaromPoint anchor;
  double clearance; /* From the anchor to the label's edge. */
  double angle;     /* The side to try first, in radians. */
  double width, height;
  gboolean stays_close; /* It would rather cover an obstacle than go far. */
} CaromLabelRequest;

void carom_label_layout_init (CaromLabelLayout *layout, CaromRect bounds);
void carom_label_layout_clear (CaromLabelLayout *layout);

void carom_label_layout_avoid (CaromLabelLayout *layout, CaromRect obstacle);

/* A place that no label may cover. */
void carom_label_layout_reserve (CaromLabelLayout *layout, CaromRect place);

/* Claims exactly this place. FALSE if it is not wholly free. */
gboolean carom_label_layout_take (CaromLabelLayout *layout, CaromRect place);

/* FALSE if there is no room near the anchor. */
gboolean carom_label_layout_place (CaromLabelLayout *layout, const CaromLabelRequest *request,
                                   CaromRect *place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromLabelLayout, carom_label_layout_clear)
