#include "ui/paint/label-layout.h"

#include <math.h>

#define N_SIDES 8
#define N_RINGS 4
#define GAP 3.0

void
carom_label_layout_init (CaromLabelLayout *layout, CaromRect bounds)
{
  layout->bounds = carom_rect_grow (bounds, -GAP);
  layout->labels = g_array_new (FALSE, FALSE, sizeof (CaromRect));
  layout->obstacles = g_array_new (FALSE, FALSE, sizeof (CaromRect));
}

void
carom_label_layout_clear (CaromLabelLayout *layout)
{
  g_clear_pointer (&layout->labels, g_array_unref);
  g_clear_pointer (&layout->obstacles, g_array_unref);
}

void
carom_label_layout_avoid (CaromLabelLayout *layout, CaromRect obstacle)
{
  g_array_append_val (layout->obstacles, obstacle);
}

void
carom_label_layout_reserve (CaromLabelLayout *layout, CaromRect place)
{
  g_array_append_val (layout->labels, place);
}

static gboolean
overlaps_any (CaromRect rect, const GArray *others)
{
  for (guint i = 0; i < others->len; i++)
    if (carom_rect_overlaps (rect, g_array_index (others, CaromRect, i)))
      return TRUE;
  return FALSE;
}

gboolean
carom_label_layout_take (CaromLabelLayout *layout, CaromRect place)
{
  const CaromRect bounds = layout->bounds;

  if (place.x < bounds.x || place.x + place.width > bounds.x + bounds.width || place.y < bounds.y ||
      place.y + place.height > bounds.y + bounds.height || overlaps_any (place, layout->labels) ||
      overlaps_any (place, layout->obstacles))
    return FALSE;

  g_array_append_val (layout->labels, place);
  return TRUE;
}

/* Candidates go round the anchor, alternating about the favoured side, then a ring further out. */
static CaromRect
get_candidate (const CaromLabelLayout *layout, const CaromLabelRequest *request, int index)
{
  const int ring = index / N_SIDES;
  const int turns = (index % N_SIDES + 1) / 2 * (index % 2 == 0 ? -1 : 1);
  const double angle = request->angle + turns * 2 * G_PI / N_SIDES;
  const double reach = request->clearance + GAP + ring * request->height;
  const CaromPoint centre = {
    request->anchor.x + round (cos (angle)) * (reach + request->width / 2),
    request->anchor.y + round (sin (angle)) * (reach + request->height / 2),
  };
  const CaromRect bounds = layout->bounds;
  CaromRect rect = carom_rect_around (centre, request->width, request->height);

  rect.x = CLAMP (rect.x, bounds.x, bounds.x + bounds.width - rect.width);
  rect.y = CLAMP (rect.y, bounds.y, bounds.y + bounds.height - rect.height);
  return rect;
}

gboolean
carom_label_layout_place (CaromLabelLayout *layout, const CaromLabelRequest *request,
                          CaromRect *place)
{
  const CaromRect subject =
      carom_rect_around (request->anchor, 2 * request->clearance, 2 * request->clearance);
  gboolean has_room = FALSE;

  if (request->width > layout->bounds.width || request->height > layout->bounds.height)
    return FALSE;

  for (int i = 0; i < N_SIDES * (has_room && request->stays_close ? 1 : N_RINGS); i++)
    {
      const CaromRect rect = get_candidate (layout, request, i);
      if (carom_rect_overlaps (rect, subject) ||
          overlaps_any (carom_rect_grow (rect, GAP), layout->labels))
        continue;

      const gboolean is_clear = !overlaps_any (rect, layout->obstacles);
      if (is_clear || !has_room)
        *place = rect;
      has_room = TRUE;
      if (is_clear)
        break;
    }

  if (has_room)
    g_array_append_val (layout->labels, *place);
  return has_room;
}
