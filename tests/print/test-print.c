/* What goes on paper, without a display. */

#include "core/catalog/examples.h"
#include "core/formats/trace.h"
#include "tests/support/harness.h"
#include "ui/print/paragraph.h"
#include "ui/print/strip-artwork.h"

static const CaromReading floor_bounce = {
  .frame = 5,
  .ways = CAROM_EIGHT_WAYS,
  .move = { .looked_up = TRUE, .mask = 9 },
  .line = CAROM_BOUNCE_LINE_TURN,
  .n_probes = 4,
  .mask = 9,
  .has_cell = TRUE,
  .event = CAROM_BOUNCE_EVENT_BOUNCE,
};

static void
test_strip_reveals_in_order (void)
{
  static const guint masks[] = { 0, 0, 1, 1, 1, 9, 9, 9 };
  CaromReading steps[CAROM_MAX_STRIP_STEPS];

  g_assert_cmpuint (carom_strip_list_steps (&floor_bounce, steps), ==, G_N_ELEMENTS (masks));
  for (guint i = 0; i < G_N_ELEMENTS (masks); i++)
    {
      g_assert_cmpuint (steps[i].mask, ==, masks[i]);
      g_assert_cmpint (steps[i].has_cell, ==, i >= 6);
      g_assert_cmpint (steps[i].event == CAROM_BOUNCE_EVENT_BOUNCE, ==, i == 7);
    }
}

static void
test_strip_stops_where_the_screen_does (void)
{
  CaromReading reading = floor_bounce;
  CaromReading steps[CAROM_MAX_STRIP_STEPS];

  reading.line = CAROM_BOUNCE_LINE_P2;
  g_assert_cmpuint (carom_strip_list_steps (&reading, steps), ==, 4);
  reading.ways = CAROM_FOUR_WAYS;
  g_assert_cmpuint (carom_strip_list_steps (&reading, steps), ==, 3);
}

static void
test_text_stays_text (void)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  g_autoptr (GString) markup = g_string_new (NULL);

  carom_markup_add (markup, "<b>%s</b>", "<i>&");

  g_autoptr (PangoLayout) paragraph = carom_paragraph_new (typesetter, markup->str, 10, 100);

  g_assert_cmpstr (pango_layout_get_text (paragraph), ==, "<i>&");
}

static void
test_brackets_are_not_broken (void)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();

  for (int width = 60; width < 120; width += 3)
    {
      g_autoptr (PangoLayout) paragraph =
          carom_paragraph_new (typesetter, "(x − 1) (3, 14) (x − 1) (3, 14) (x − 1)", 10, width);

      g_assert_cmpint (pango_layout_get_line_count (paragraph), >, 1);
      for (const GSList *at = pango_layout_get_lines_readonly (paragraph); at != NULL;
           at = at->next)
        {
          const PangoLayoutLine *line = at->data;

          g_assert_cmpint (pango_layout_get_text (paragraph)[line->start_index], ==, '(');
        }
    }
}

static void
test_cancelled_trace_keeps_the_file (void)
{
  g_autoptr (CaromScene) scene = carom_example_load (carom_example_find ("one-floor"));
  g_autoptr (GFile) file = carom_test_write ("run.csv", "old");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  carom_trace_save (carom_scene_get_simulation (scene), 5, file, cancellable, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_autofree char *text = carom_test_read ("run.csv");
  g_autoptr (GDir) folder = g_dir_open (carom_test_get_folder (), 0, NULL);

  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpstr (g_dir_read_name (folder), ==, "run.csv");
  g_assert_null (g_dir_read_name (folder));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/print/strip/reveals-in-order", test_strip_reveals_in_order);
  g_test_add_func ("/print/strip/stops", test_strip_stops_where_the_screen_does);
  g_test_add_func ("/print/text-stays-text", test_text_stays_text);
  g_test_add_func ("/print/brackets-are-not-broken", test_brackets_are_not_broken);
  g_test_add_func ("/print/trace/cancelled", test_cancelled_trace_keeps_the_file);
  return g_test_run ();
}
