#include "ui/paint/sprite-painter.h"

#define FLASH_FRAMES 18
#define N_SPARKS 10
#define N_ROCK_CORNERS 9

typedef struct
{
  const CaromPen *pen;
  const CaromViewport *viewport;
  const CaromFlightView *view;
} Painting;

/* An outline that points along the x axis, in the screen's pixels. */
static void
trace (const Painting *painting, CaromPair position, double degrees, const CaromPoint *corners,
       guint n_corners)
{
  const CaromPoint centre = carom_viewport_locate_pair (painting->viewport, position);
  cairo_t *cr = painting->pen->cr;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, degrees * G_PI / 180);
  cairo_scale (cr, painting->viewport->scale, painting->viewport->scale);
  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_corners; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
fill (const Painting *painting, CaromColor color, double share)
{
  const CaromPen *pen = painting->pen;

  carom_pen_fill_and_outline (pen, carom_color_mix (pen->palette->floor, color, share), color,
                              CLAMP (0.7 * painting->viewport->scale, 1.5, 4), FALSE);
}

static void
paint_ship_at (const Painting *painting, CaromPair position)
{
  static const CaromPoint hull[] = { { 8, 0 },  { 1, 2.4 },   { -6, 6 },  { -4, 1.8 },
                                     { -5, 0 }, { -4, -1.8 }, { -6, -6 }, { 1, -2.4 } };
  static const CaromPoint canopy[] = { { 4, 0 }, { 0, 1.1 }, { -1.2, 0 }, { 0, -1.1 } };
  const CaromFlightView *view = painting->view;
  const CaromPalette *palette = painting->pen->palette;
  const CaromPoint flame[] = { { -4.5, 2 }, { view->frame % 4 < 2 ? -12 : -10, 0 }, { -4.5, -2 } };
  const gboolean is_touched = view->contact.frame != 0 && view->contact.frame == view->frame;

  if (view->buttons & CAROM_BUTTON_UP && view->ship.speed > 0)
    {
      trace (painting, position, view->ship.heading, flame, G_N_ELEMENTS (flame));
      fill (painting, palette->probes[0], 0.5);
    }
  trace (painting, position, view->ship.heading, hull, G_N_ELEMENTS (hull));
  fill (painting, is_touched ? palette->fault : palette->accent, 0.3);
  trace (painting, position, view->ship.heading, canopy, G_N_ELEMENTS (canopy));
  carom_pen_fill (painting->pen, is_touched ? palette->fault : palette->accent, 1);
}

/* What sticks out at one edge comes in at the other. */
static void
paint_ship (const Painting *painting)
{
  const CaromPair position = painting->view->sprites[CAROM_SHIP_ACTOR].position;
  const CaromRect screen = carom_rect_grow (
      (CaromRect){ 0, 0, CAROM_SCREEN_WIDTH, CAROM_SCREEN_HEIGHT }, 2 * CAROM_SPRITE_RADIUS);

  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      {
        const CaromPair copy = { position.x + across * CAROM_SCREEN_WIDTH,
                                 position.y + down * CAROM_SCREEN_HEIGHT };

        if (carom_rect_overlaps (screen, (CaromRect){ copy.x, copy.y }))
          paint_ship_at (painting, copy);
      }
}

static void
paint_rock (const Painting *painting, const CaromSpriteView *rock, gboolean is_selected)
{
  /* The distance to each corner, going round. */
  static const double shapes[CAROM_N_ROCK_SHAPES][N_ROCK_CORNERS] = {
    { 8, 7, 8, 5.5, 7.5, 8, 6.5, 8, 6 },
    { 7.5, 8, 5, 7.5, 8, 7, 8, 5.5, 7 },
    { 6, 8, 7.5, 8, 6, 4.8, 7.5, 7, 8 },
    { 8, 5.5, 7, 8, 7.5, 6, 8, 7.5, 5.2 },
  };
  const CaromPalette *palette = painting->pen->palette;
  CaromPoint corners[N_ROCK_CORNERS];

  for (guint i = 0; i < N_ROCK_CORNERS; i++)
    corners[i] = carom_point_along (
        (CaromPoint){ 0, 0 },
        (CaromPoint){ cos (2 * G_PI * i / N_ROCK_CORNERS), sin (2 * G_PI * i / N_ROCK_CORNERS) },
        shapes[rock->shape][i]);

  /* They tumble only in the picture. */
  trace (painting, rock->position,
         40.0 * rock->number + (rock->number % 2 == 0 ? 0.6 : -0.6) * (painting->view->frame % 600),
         corners, N_ROCK_CORNERS);
  fill (painting,
        is_selected ? palette->probes[2]
                    : carom_color_mix (palette->ball, palette->ghost,
                                       (double) rock->tint / (CAROM_N_ROCK_TINTS - 1)),
        0.25);
}

static void
paint_bullet (const Painting *painting, const CaromSpriteView *bullet, gboolean is_selected)
{
  static const CaromPoint dart[] = { { 2.5, 0 }, { 0.5, 1.1 }, { -3.5, 0 }, { 0.5, -1.1 } };
  const CaromPalette *palette = painting->pen->palette;

  trace (painting, bullet->position, bullet->heading, dart, G_N_ELEMENTS (dart));
  carom_pen_fill (painting->pen, is_selected ? palette->probes[2] : palette->probes[0], 1);
}

static void
paint_flash (const Painting *painting, const CaromClashView *hit)
{
  const double age = (double) (painting->view->frame - hit->frame) / FLASH_FRAMES;
  CaromPoint corners[2 * N_SPARKS];

  if (age >= 1)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = carom_point_along (
        (CaromPoint){ 0, 0 }, (CaromPoint){ cos (G_PI * i / N_SPARKS), sin (G_PI * i / N_SPARKS) },
        (i % 2 == 0 ? 13 : 6) * (1 + age));
  trace (painting, hit->place, 0, corners, G_N_ELEMENTS (corners));
  carom_pen_fill (painting->pen, painting->pen->palette->fates[CAROM_FATE_ESCAPED],
                  0.75 * (1 - age));
}

void
carom_paint_sprites (const CaromPen *pen, const CaromViewport *viewport,
                     const CaromFlightView *view, guint selected)
{
  const Painting painting = { pen, viewport, view };

  cairo_save (pen->cr);
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < view->n_hits; i++)
    paint_flash (&painting, &view->hits[i]);

  for (guint actor = view->n_sprites - 1; actor > CAROM_SHIP_ACTOR; actor--)
    if (view->sprites[actor].is_in_play)
      (view->sprites[actor].kind == CAROM_SPRITE_ROCK ? paint_rock : paint_bullet) (
          &painting, &view->sprites[actor], actor == selected);
  paint_ship (&painting);
  cairo_restore (pen->cr);
}
