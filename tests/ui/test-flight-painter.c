/* A flight's picture, without a window: where its labels go, and whose boxes are red. */

#include "tests/support/flights.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "ui/paint/flight-overlays.h"

#define N_SAMPLES 200

typedef struct
{
  double width, height, least_text;
} Surface;

/* In a lesson at 960x540, presented at 1024x768, and in a large window. */
static const Surface surfaces[] = { { 500, 320, 0 }, { 700, 540, 20 }, { 1300, 900, 0 } };

typedef struct
{
  cairo_surface_t *image;
  CaromPen pen;
  CaromViewport viewport;
} Easel;

static void
easel_init (Easel *easel, const Surface *surface)
{
  easel->image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) surface->width, (int) surface->height);
  easel->pen = (CaromPen){ cairo_create (easel->image), carom_palette_get (FALSE, FALSE),
                           carom_typesetter_new ("sans"), surface->least_text };
  easel->viewport =
      (CaromViewport){ surface->width, surface->height, .least_text = surface->least_text };
  carom_viewport_fit (&easel->viewport, CAROM_FLIGHT_WORLD);
}

static void
easel_clear (Easel *easel)
{
  carom_typesetter_free (easel->pen.typesetter);
  cairo_destroy (easel->pen.cr);
  cairo_surface_destroy (easel->image);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Easel, easel_clear)

/* From @box to the nearest part of a note's subject. It walks along the subject, unlike the code
 * that places the note. */
static double
get_gap (CaromRect box, const CaromPinnedNote *note)
{
  double least = G_MAXDOUBLE;

  for (int i = 0; i <= N_SAMPLES; i++)
    {
      const CaromPoint point = carom_point_between (note->from, note->to, (double) i / N_SAMPLES);

      least = fmin (least, carom_point_get_distance (point, carom_rect_clamp (box, point)));
    }
  return least - note->radius;
}

static gboolean
is_inside (CaromRect box, CaromRect room)
{
  return box.x >= room.x && box.y >= room.y && box.x + box.width <= room.x + room.width &&
         box.y + box.height <= room.y + room.height;
}

static void
assert_is_by_its_subject (const GArray *notes, const CaromPinnedNote *note)
{
  const CaromRect centre = carom_rect_around (carom_rect_get_centre (note->box), 0, 0);

  if (note->has_leader)
    {
      g_assert_cmpfloat (get_gap (carom_rect_around (note->anchor, 0, 0), note), <, 3);
      return;
    }

  g_assert_cmpfloat (get_gap (note->box, note), <, 8);
  for (guint i = 0; i < notes->len; i++)
    {
      const CaromPinnedNote *other = &g_array_index (notes, CaromPinnedNote, i);

      if (carom_point_get_distance (other->from, other->to) > 0)
        g_assert_cmpfloat (get_gap (centre, note), <, get_gap (centre, other) + 1);
    }
}

typedef struct
{
  guint n_placed, n_leaders;
} Tally;

static void
check_notes (const Easel *easel, const CaromFlightPicture *picture, Tally *tally)
{
  g_autoptr (GArray) notes = carom_paint_flight_with_notes (&easel->pen, &easel->viewport, picture);
  const CaromPoint corner = carom_viewport_to_surface (&easel->viewport, (CaromPoint){ 0, 0 });
  const CaromRect screen = { corner.x, corner.y, CAROM_SCREEN_WIDTH * easel->viewport.scale,
                             CAROM_SCREEN_HEIGHT * easel->viewport.scale };
  const CaromRect room = { 0, corner.y, easel->viewport.width, easel->viewport.height - corner.y };
  const CaromPoint ship = carom_viewport_locate_pair (
      &easel->viewport, picture->view.sprites[CAROM_SHIP_ACTOR].position);

  for (guint i = 0; i < notes->len; i++)
    {
      const CaromPinnedNote *note = &g_array_index (notes, CaromPinnedNote, i);

      if (note->markup != NULL && !note->is_optional &&
          is_inside (carom_rect_around (note->from, 0, 0), room))
        g_assert_true (note->is_placed);
      if (!note->is_placed)
        continue;

      /* The way to a rock is drawn only as far as the screen's edge. */
      if (note->markup != NULL && strstr (note->markup, "turn") != NULL)
        g_assert_true (is_inside (carom_rect_around (note->to, 0, 0), carom_rect_grow (screen, 1)));
      g_assert_true (is_inside (note->box, room));
      g_assert_false (carom_rect_overlaps (note->box, carom_rect_around (ship, 8, 8)));
      assert_is_by_its_subject (notes, note);
      for (guint j = 0; j < i; j++)
        if (g_array_index (notes, CaromPinnedNote, j).is_placed)
          g_assert_false (
              carom_rect_overlaps (note->box, g_array_index (notes, CaromPinnedNote, j).box));
      tally->n_placed++;
      tally->n_leaders += note->has_leader;
    }
}

static void
test_labels_sit_by_what_they_name (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);
  Tally tally = { 0 };

  for (guint round = 0; round < 4 * G_N_ELEMENTS (surfaces); round++)
    {
      const guint n_frames = 3000;
      g_autoptr (CaromSimulation) flight = carom_sample_random_flight (
          round % 2 == 0 ? CAROM_TYPE_SHIP : CAROM_TYPE_ASTEROID, rand, n_frames);
      g_autoptr (CaromCursor) cursor = carom_cursor_new (flight);
      g_auto (Easel) easel;

      easel_init (&easel, &surfaces[round % G_N_ELEMENTS (surfaces)]);
      while (cursor->moment.frame < n_frames)
        {
          CaromFlightPicture picture = { .overlays = CAROM_FLIGHT_ALL_OVERLAYS };

          carom_cursor_run_frame (cursor);
          if (!(cursor->frame_events & 1U << CAROM_FLIGHT_EVENT_HIT) &&
              g_rand_int_range (rand, 0, 30) != 0)
            continue;

          carom_flight_view_read (&picture.view, cursor);
          picture.selected =
              g_rand_int_range (rand, 0, MIN (picture.view.n_sprites, CAROM_FIRST_ROCK + 2));
          if (g_rand_boolean (rand))
            picture.overlays &= g_rand_int (rand);
          check_notes (&easel, &picture, &tally);
        }
    }

  g_test_message ("%u labels, %u with leaders", tally.n_placed, tally.n_leaders);
  g_assert_cmpuint (tally.n_placed, >, 2000);
  g_assert_cmpuint (tally.n_leaders, <, tally.n_placed / 3);
}

/* Those of the fault's own colour, which the ship has too while it touches a rock. */
static guint
count_red_pixels (const Easel *easel)
{
  const guint32 *pixels =
      (const guint32 *) (gconstpointer) cairo_image_surface_get_data (easel->image);
  const int n_pixels =
      cairo_image_surface_get_width (easel->image) * cairo_image_surface_get_height (easel->image);
  guint n = 0;

  cairo_surface_flush (easel->image);
  for (int i = 0; i < n_pixels; i++)
    n += (pixels[i] & 0xffffff) == easel->pen.palette->fault;
  return n;
}

static void
test_only_this_frames_boxes_are_red (void)
{
  g_autoptr (CaromScene) scene = carom_sample_example ("asteroid");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (carom_scene_get_simulation (scene));
  const CaromEventSet clashes = 1U << CAROM_FLIGHT_EVENT_HIT | 1U << CAROM_FLIGHT_EVENT_CONTACT;
  CaromFlightPicture picture = { .overlays = CAROM_FLIGHT_BOXES };
  g_auto (Easel) easel;

  easel_init (&easel, &surfaces[1]);
  while (cursor->moment.frame < 180)
    {
      carom_cursor_run_frame (cursor);
      carom_flight_view_read (&picture.view, cursor);
      carom_paint_flight (&easel.pen, &easel.viewport, &picture);
      g_assert_cmpint (count_red_pixels (&easel) > 0, ==, (cursor->frame_events & clashes) != 0);
    }
  g_assert_cmpuint (picture.view.n_hits, ==, 1);
  g_assert_cmpuint (picture.view.contact.frame, >, 0);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/flight-painter/labels-sit-by-what-they-name",
                   test_labels_sit_by_what_they_name);
  g_test_add_func ("/flight-painter/only-this-frames-boxes-are-red",
                   test_only_this_frames_boxes_are_red);
  return g_test_run ();
}
