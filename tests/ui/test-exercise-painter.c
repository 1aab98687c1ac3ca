/* The exercises' pictures, without a display. */

#include "core/system/system.h"
#include "ui/plot/exercise-painter.h"

#define SIDE 240

static const CaromRect box = { 20, 50, 200, 140 };

static GBytes *
paint (const CaromExercise *exercise, gboolean shows_key)
{
  guint32 *pixels = g_new0 (guint32, (gsize) SIDE * SIDE);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * sizeof *pixels);
  g_autoptr (CaromTypesetter) typesetter = carom_typesetter_new ("Sans");
  const CaromPen pen = { cairo_create (surface), carom_palette_get (FALSE, FALSE), typesetter };

  carom_paint_exercise (&pen, box, exercise, shows_key);
  g_assert_cmpint (cairo_status (pen.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (pen.cr);
  cairo_surface_destroy (surface);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_true (pixels[y * SIDE + x] == 0 ||
                     carom_rect_overlaps (box, (CaromRect){ x, y, 1, 1 }));
  return g_bytes_new_take (pixels, sizeof *pixels * SIDE * SIDE);
}

static gboolean
look_alike (const CaromExercise *a, gboolean a_shows_key, const CaromExercise *b,
            gboolean b_shows_key)
{
  g_autoptr (GBytes) first = paint (a, a_shows_key);
  g_autoptr (GBytes) second = paint (b, b_shows_key);

  return g_bytes_equal (first, second);
}

static void
test_keys_add_to_questions (void)
{
  g_autoptr (GPtrArray) set = carom_exercises_new (1, 1, (1U << CAROM_N_TOPICS) - 1, 4);

  for (guint i = 0; i < set->len; i++)
    g_assert_false (look_alike (set->pdata[i], FALSE, set->pdata[i], TRUE));
}

/* Another answer to the same picture changes only the key. */
static void
test_questions_hold_no_answer (void)
{
  g_autoptr (GPtrArray) set = carom_exercises_new (
      1, 1, 1U << CAROM_TOPIC_MASK | 1U << CAROM_TOPIC_LOOK_UP | 1U << CAROM_TOPIC_PATH, 2);

  for (guint i = 0; i < set->len; i++)
    {
      CaromExercise other = *(const CaromExercise *) set->pdata[i];

      other.cell.mask ^= CAROM_MASK_BURIED;
      other.n_frames++;
      g_assert_true (look_alike (set->pdata[i], FALSE, &other, FALSE));
      g_assert_false (look_alike (set->pdata[i], TRUE, &other, TRUE));
    }
}

int
main (int argc, char **argv)
{
  carom_system_prepare ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exercise-painter/keys-add-to-questions", test_keys_add_to_questions);
  g_test_add_func ("/exercise-painter/questions-hold-no-answer", test_questions_hold_no_answer);
  return g_test_run ();
}
