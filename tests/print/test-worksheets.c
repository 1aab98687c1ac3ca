/* Worksheets and their keys, as a reader of the PDF sees them. */

#include "tests/support/harness.h"
#include "tests/support/pdf.h"
#include "ui/plot/exercise-painter.h"
#include "ui/print/paragraph.h"
#include "ui/print/worksheet.h"

static GStrv
read_pages (const CaromWorksheetPlan *plan, CaromWorksheetPart part)
{
  g_autoptr (CaromArtwork) artwork = carom_worksheet_new (plan, part);
  g_autoptr (GBytes) pdf = carom_artwork_encode (artwork, CAROM_FORMAT_PDF, NULL);

  return carom_test_read_pdf (pdf);
}

static void
test_a_variant_is_one_leaf (void)
{
  for (guint seed = 0; seed < 10; seed++)
    {
      const CaromWorksheetPlan plan = { seed, seed % 2, CAROM_PAPER_TOPICS, 1, 3 };
      g_autoptr (CaromArtwork) sheets = carom_worksheet_new (&plan, CAROM_WORKSHEET_QUESTIONS);

      g_assert_cmpuint (sheets->n_pages, ==, 6);
      g_assert_cmpfloat (sheets->height, ==, plan.paper == CAROM_PAPER_A4 ? 842 : 792);
    }
}

static void
check_both_sides (const CaromWorksheetPlan *plan, CaromWorksheetPart part, guint n_pages_each)
{
  g_auto (GStrv) pages = read_pages (plan, part);

  g_assert_cmpuint (g_strv_length (pages), ==, (gsize) plan->n_variants * n_pages_each);
  for (guint i = 0; pages[i] != NULL; i++)
    {
      g_autofree char *place =
          g_strdup_printf ("variant %u, page %u", i / n_pages_each + 1, i % n_pages_each + 1);

      carom_assert_contains (pages[i], place);
    }
}

static void
test_variants_share_no_sheet (void)
{
  const CaromTopicSet masks = 1U << CAROM_TOPIC_MASK;

  check_both_sides (&(CaromWorksheetPlan){ 1, CAROM_PAPER_A4, masks, 1, 1 },
                    CAROM_WORKSHEET_QUESTIONS, 1);
  check_both_sides (&(CaromWorksheetPlan){ 1, CAROM_PAPER_A4, masks, 1, 3 },
                    CAROM_WORKSHEET_QUESTIONS, 2);
  check_both_sides (&(CaromWorksheetPlan){ 1, CAROM_PAPER_LETTER, masks, 9, 2 },
                    CAROM_WORKSHEET_QUESTIONS, 4);
  check_both_sides (&(CaromWorksheetPlan){ 1, CAROM_PAPER_A4, masks, 2, 2 },
                    CAROM_WORKSHEET_WORKED_KEY, 2);
}

/* Poppler leaves out what is off the page. Returns the text after the variant's last answer. */
static const char *
check_answers (const char *text, const CaromWorksheetPlan *plan, guint variant)
{
  g_autoptr (GPtrArray) set = carom_exercises_new (plan->seed, variant, plan->topics, plan->n_each);

  for (guint i = 0; i < set->len; i++)
    {
      g_autofree char *answer = carom_exercise_solve (set->pdata[i]);
      g_autofree char *line = g_strdup_printf ("%u. %s", i + 1, answer);

      carom_assert_contains (text, line);
      text = strstr (text, line) + strlen (line);
    }
  return text;
}

static void
test_key_has_a_variant_on_one_page (void)
{
  for (guint n_each = 1; n_each <= CAROM_MAX_PER_TOPIC; n_each++)
    {
      const CaromWorksheetPlan plan = { n_each, n_each % 2, CAROM_PAPER_TOPICS, n_each, 4 };
      g_auto (GStrv) pages = read_pages (&plan, CAROM_WORKSHEET_KEY);
      guint variant = 0;

      for (guint i = 0; pages[i] != NULL; i++)
        for (const char *text = pages[i]; (text = strstr (text, "Variant ")) != NULL;)
          text = check_answers (text, &plan, ++variant);
      g_assert_cmpuint (variant, ==, plan.n_variants);
    }
}

static void
test_key_of_a_class_is_one_leaf (void)
{
  for (CaromPaper paper = CAROM_PAPER_A4; paper <= CAROM_PAPER_LETTER; paper++)
    {
      const CaromWorksheetPlan plan = { 1, paper, CAROM_PAPER_TOPICS, 1, 30 };
      g_autoptr (CaromArtwork) key = carom_worksheet_new (&plan, CAROM_WORKSHEET_KEY);

      g_assert_cmpuint (key->n_pages, ==, 2);
    }
}

/* From 0 for white to 1 for black, over the whole picture. */
static double
measure_ink (const CaromExercise *exercise, const CaromPalette *palette)
{
  const CaromRect box = { 0, 0, CAROM_EXERCISE_WIDTH, CAROM_EXERCISE_HEIGHT };
  const int n_pixels = (int) (box.width * box.height);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) box.width, (int) box.height);
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  const CaromPen pen = { cairo_create (image), palette, typesetter };
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  double ink = 0;

  carom_paint_exercise (&pen, box, exercise, FALSE);
  cairo_destroy (pen.cr);
  cairo_surface_flush (image);
  for (int i = 0; i < n_pixels; i++)
    ink += 1 - (pixels[i] >> 8 & 0xff) / 255.0;
  cairo_surface_destroy (image);
  return ink / n_pixels;
}

static void
test_walls_spare_toner (void)
{
  g_autoptr (GPtrArray) set =
      carom_exercises_new (1, 1, 1U << CAROM_TOPIC_PATH | 1U << CAROM_TOPIC_REPAIR, 1);

  for (guint i = 0; i < set->len; i++)
    {
      const double solid = measure_ink (set->pdata[i], carom_paper_get_palette ());
      const double sparing = measure_ink (set->pdata[i], carom_palette_get_sparing ());

      g_assert_cmpfloat (sparing, <, 0.4 * solid);
      g_assert_cmpfloat (sparing, >, 0.2 * solid);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/worksheets/one-leaf", test_a_variant_is_one_leaf);
  g_test_add_func ("/worksheets/variants-share-no-sheet", test_variants_share_no_sheet);
  g_test_add_func ("/worksheets/key/variant-on-one-page", test_key_has_a_variant_on_one_page);
  g_test_add_func ("/worksheets/key/class-on-one-leaf", test_key_of_a_class_is_one_leaf);
  g_test_add_func ("/worksheets/walls-spare-toner", test_walls_spare_toner);
  return g_test_run ();
}
