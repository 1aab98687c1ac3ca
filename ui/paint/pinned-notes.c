#include "ui/paint/pinned-notes.h"

#define GAP 3.0
#define N_SIDES 12

typedef struct
{
  CaromPoint from, to;
} Line;

/* How particular a search is. */
typedef struct
{
  int first_ring, last_ring; /* Ring 0 touches the subject, and each next is a line of text out. */
  gboolean has_leader;
  gboolean may_cover_obstacles;
  gboolean may_cover_lines;
} Search;

typedef struct
{
  const GArray *notes;
  CaromLabelLayout *layout;
  CaromPinnedNote *note;
  Line subject; /* The part that is in sight. */
} Placing;

static void
clear_note (gpointer data)
{
  g_free (((CaromPinnedNote *) data)->markup);
}

GArray *
carom_pinned_notes_new (void)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (CaromPinnedNote));

  g_array_set_clear_func (notes, clear_note);
  return notes;
}

/* Narrows @span, a stretch of a line from 0 to 1, to where one coordinate is within its limits. */
static void
narrow (double span[2], double start, double change, double low, double high)
{
  if (change == 0)
    {
      if (start < low || start > high)
        span[1] = -1;
      return;
    }
  span[0] = fmax (span[0], fmin ((low - start) / change, (high - start) / change));
  span[1] = fmin (span[1], fmax ((low - start) / change, (high - start) / change));
}

/* FALSE if none of it is inside. */
static gboolean
clip_line (Line *line, CaromRect rect)
{
  double span[] = { 0, 1 };

  narrow (span, line->from.x, line->to.x - line->from.x, rect.x, rect.x + rect.width);
  narrow (span, line->from.y, line->to.y - line->from.y, rect.y, rect.y + rect.height);
  *line = (Line){ carom_point_between (line->from, line->to, span[0]),
                  carom_point_between (line->from, line->to, span[1]) };
  return span[0] <= span[1];
}

static gboolean
crosses (Line line, CaromRect rect)
{
  return clip_line (&line, rect);
}

static double
get_distance (Line line, CaromPoint point)
{
  const CaromPoint unit = carom_point_get_unit (line.from, line.to);
  const double along = (point.x - line.from.x) * unit.x + (point.y - line.from.y) * unit.y;
  const double length = carom_point_get_distance (line.from, line.to);

  return carom_point_get_distance (carom_point_along (line.from, unit, CLAMP (along, 0, length)),
                                   point);
}

static gboolean
is_line (const CaromPinnedNote *note)
{
  return note->from.x != note->to.x || note->from.y != note->to.y;
}

static gboolean
overlaps_any (CaromRect box, const GArray *others)
{
  for (guint i = 0; i < others->len; i++)
    if (carom_rect_overlaps (box, g_array_index (others, CaromRect, i)))
      return TRUE;
  return FALSE;
}

/* Without a leader, a label that is nearer to another line would be read as that one's. */
static gboolean
suits_the_lines (const Placing *placing, const Search *search, CaromRect box)
{
  const CaromPoint centre = carom_rect_get_centre (box);
  const double own_distance = get_distance (placing->subject, centre) - placing->note->radius;

  for (guint i = 0; i < placing->notes->len; i++)
    {
      const CaromPinnedNote *other = &g_array_index (placing->notes, CaromPinnedNote, i);
      const Line line = { other->from, other->to };

      if (!is_line (other))
        continue;
      if (crosses (line, carom_rect_grow (box, other->radius)))
        return FALSE;
      if (!search->has_leader && other != placing->note &&
          get_distance (line, centre) - other->radius < own_distance)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_good (const Placing *placing, const Search *search, CaromRect box, CaromPoint anchor)
{
  const double clearance =
      carom_point_get_distance (carom_rect_clamp (box, anchor), anchor) - placing->note->radius;

  return clearance >= 0 && (search->has_leader || clearance <= 2 * GAP) &&
         !overlaps_any (carom_rect_grow (box, 1), placing->layout->labels) &&
         (search->may_cover_obstacles || !overlaps_any (box, placing->layout->obstacles)) &&
         (search->may_cover_lines || suits_the_lines (placing, search, box));
}

/* The note's box with its nearest edge or corner @reach from @anchor, slid into the picture. */
static CaromRect
get_candidate (const Placing *placing, CaromPoint anchor, double angle, double reach)
{
  const CaromRect bounds = placing->layout->bounds;
  const CaromPoint way = { cos (angle), sin (angle) };
  CaromRect box = placing->note->box;

  box.x = anchor.x + reach * way.x + (CLAMP (4 * way.x, -1, 1) - 1) * box.width / 2;
  box.y = anchor.y + reach * way.y + (CLAMP (4 * way.y, -1, 1) - 1) * box.height / 2;
  box.x = CLAMP (box.x, bounds.x, bounds.x + bounds.width - box.width);
  box.y = CLAMP (box.y, bounds.y, bounds.y + bounds.height - box.height);
  return box;
}

static gboolean
try_side (const Placing *placing, const Search *search, double angle, double reach)
{
  static const double shares[] = { 0.5, 0.65, 0.35, 0.8, 0.2, 1 };
  CaromPinnedNote *note = placing->note;

  for (guint i = 0; i < (is_line (note) ? G_N_ELEMENTS (shares) : 1); i++)
    {
      const CaromPoint anchor =
          carom_point_between (placing->subject.from, placing->subject.to, shares[i]);
      const CaromRect box = get_candidate (placing, anchor, angle, reach);

      if (!is_good (placing, search, box, anchor))
        continue;

      note->box = box;
      note->has_leader = search->has_leader;
      note->anchor = carom_point_along (
          anchor, carom_point_get_unit (anchor, carom_rect_clamp (box, anchor)), note->radius);
      carom_label_layout_reserve (placing->layout, box);
      return TRUE;
    }
  return FALSE;
}

/* The sides alternate about the favoured one. */
static gboolean
try_search (const Placing *placing, const Search *search)
{
  const CaromPinnedNote *note = placing->note;

  for (int ring = search->first_ring; ring <= search->last_ring; ring++)
    for (int side = 0; side < N_SIDES; side++)
      {
        const int turns = (side + 1) / 2 * (side % 2 == 0 ? -1 : 1);

        if (try_side (placing, search, note->angle + turns * 2 * G_PI / N_SIDES,
                      note->radius + GAP + ring * note->box.height))
          return TRUE;
      }
  return FALSE;
}

void
carom_pinned_notes_place (GArray *notes, const CaromPen *pen, CaromLabelLayout *layout, double size)
{
  static const Search searches[] = {
    { 0, 0 },
    { 1, 2, .has_leader = TRUE },
    { 0, 0, .may_cover_obstacles = TRUE },
    { 1, 4, .has_leader = TRUE, .may_cover_obstacles = TRUE },
    { 1, 8, .has_leader = TRUE, .may_cover_obstacles = TRUE, .may_cover_lines = TRUE },
  };

  for (guint i = 0; i < notes->len; i++)
    {
      CaromPinnedNote *note = &g_array_index (notes, CaromPinnedNote, i);
      Placing placing = { notes, layout, note, { note->from, note->to } };
      const guint n_searches = note->is_optional ? 1 : G_N_ELEMENTS (searches);

      if (note->markup == NULL ||
          !clip_line (&placing.subject, carom_rect_grow (layout->bounds, GAP)))
        continue;

      note->box = carom_pen_measure (pen, note->markup, size);
      note->box.width += size / 2;
      if (note->box.width > layout->bounds.width || note->box.height > layout->bounds.height)
        continue;
      for (guint n = 0; n < n_searches && !note->is_placed; n++)
        note->is_placed = try_search (&placing, &searches[n]);
    }
}

static void
paint_leader (const CaromPinnedNote *note, const CaromPen *pen, double size)
{
  const CaromPoint edge = carom_rect_clamp (note->box, note->anchor);

  cairo_move_to (pen->cr, note->anchor.x, note->anchor.y);
  cairo_line_to (pen->cr, edge.x, edge.y);
  carom_pen_stroke (pen, note->color, size / 14);
}

void
carom_pinned_notes_paint (const GArray *notes, const CaromPen *pen, double size)
{
  for (guint i = 0; i < notes->len; i++)
    if (g_array_index (notes, CaromPinnedNote, i).has_leader)
      paint_leader (&g_array_index (notes, CaromPinnedNote, i), pen, size);

  for (guint i = 0; i < notes->len; i++)
    {
      const CaromPinnedNote *note = &g_array_index (notes, CaromPinnedNote, i);

      if (!note->is_placed)
        continue;
      carom_pen_trace_rect (pen, note->box, size / 4);
      carom_pen_fill (pen, pen->palette->paper, 0.85);
      carom_pen_write (pen, note->box, size, note->color, note->markup);
    }
}
