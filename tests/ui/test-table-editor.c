/* Editing the table by mouse, keyboard, clipboard and file. */

#include "core/bounce/mirror.h"
#include "core/formats/table-file.h"
#include "tests/ui/fixture.h"
#include "ui/bounce/table-view.h"

static const CaromCell corner = { 8, CAROM_DIRECTION_RIGHT_DOWN };
static const CaromCell floor_cell = { 9, CAROM_DIRECTION_RIGHT_DOWN };

static const CaromTable *
get_table (const Fixture *fixture)
{
  return carom_bounce_setup_get_table (get_setup (fixture));
}

static CaromDirection
get_entry (const Fixture *fixture, CaromCell cell)
{
  return carom_table_get (get_table (fixture), cell.mask, cell.from);
}

static gboolean
is_printed (const Fixture *fixture)
{
  const CaromTable printed = carom_table_printed (get_setup (fixture)->ways);

  return carom_table_equal (get_table (fixture), &printed);
}

static GtkWidget *
find_table (void)
{
  return find_by_type (CAROM_TYPE_TABLE_VIEW);
}

static CaromPoint
locate (CaromCell cell)
{
  return carom_rect_get_centre (carom_table_view_locate (CAROM_TABLE_VIEW (find_table ()), cell));
}

static void
choose (const char *item)
{
  click ("Table Menu");
  click (item);
}

static void
test_repair_the_outside_corner (Fixture *fixture, gconstpointer data)
{
  click ("Play");
  await (shows ("the table has no rule"));

  click ("Go to the Missing Cell");
  await (shows ("Mask 8: right-down → no rule") &&
         shows ("It is empty, so 30 possible starts stop here."));
  click ("left-up");

  g_assert_cmpint (get_entry (fixture, corner), ==, CAROM_DIRECTION_LEFT_UP);
  g_assert_cmpuint (get_frame (fixture), ==, 4);
  g_assert_true (shows ("so it turns left-up"));
  press ("m");
  await (shows ("Ball 1 loops every 36 frames"));

  go_to_frame (fixture, 50);
  click ("Path Changes at Frame 4");
  g_assert_cmpuint (get_frame (fixture), ==, 4);

  click ("Undo");
  g_assert_true (is_printed (fixture));
  g_assert_false (carom_scene_is_modified (get_scene (fixture)));
  click ("Redo");
  g_assert_cmpint (get_entry (fixture, corner), ==, CAROM_DIRECTION_LEFT_UP);
}

static void
test_drag_an_arrow (Fixture *fixture, gconstpointer data)
{
  const CaromPoint from = locate (floor_cell);

  drag (find_table (), from, (CaromPoint){ from.x - 2, from.y + 40 });
  g_assert_cmpint (get_entry (fixture, floor_cell), ==, CAROM_DIRECTION_DOWN);
  g_assert_true (shows ("It points into the wall."));
  g_assert_true (shows ("A mirror bounce would go right-up."));
  g_assert_true (shows ("The original table has right-up."));
}

static void
test_keyboard (Fixture *fixture, gconstpointer data)
{
  gtk_widget_grab_focus (find ("Bounce table"));
  press ("Left 3");
  g_assert_cmpint (get_entry (fixture, (CaromCell){ 9, CAROM_DIRECTION_RIGHT }), ==,
                   CAROM_DIRECTION_UP);

  press ("Right Delete");
  g_assert_cmpint (get_entry (fixture, floor_cell), ==, CAROM_DIRECTION_NONE);

  press ("Return");
  find ("No Rule");
  press ("Up Right Return");
  await (get_entry (fixture, floor_cell) == CAROM_DIRECTION_RIGHT_UP);

  press ("Return");
  find ("No Rule");
  press ("1");
  g_assert_cmpint (get_entry (fixture, floor_cell), ==, CAROM_DIRECTION_LEFT);

  /* Past the last row in use, the rest unfold. */
  press ("Down Down Down Down Down Down");
  await (shows ("Mask 15: right-down") && shows ("No ball in this maze can reach it."));

  press ("ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_true (is_printed (fixture));
}

static void
test_symmetry (Fixture *fixture, gconstpointer data)
{
  choose ("Edit Mirrored Cells Too");
  click_at (find_table (), locate (floor_cell));
  click ("up");
  g_assert_cmpint (get_entry (fixture, (CaromCell){ 9, CAROM_DIRECTION_LEFT_DOWN }), ==,
                   CAROM_DIRECTION_UP);
  g_assert_cmpint (get_entry (fixture, (CaromCell){ 3, CAROM_DIRECTION_LEFT_UP }), ==,
                   CAROM_DIRECTION_RIGHT);

  press ("ctrl+z");
  g_assert_true (is_printed (fixture));
}

static void
test_presets (Fixture *fixture, gconstpointer data)
{
  choose ("Empty Every Cell");
  await (carom_table_get_rows_in_use (get_table (fixture)) == 0);
  choose ("Fill the Empty Cells");
  await (get_entry (fixture, corner) == CAROM_DIRECTION_LEFT_UP);
  choose ("Restore the Original Table");
  await (is_printed (fixture));

  gtk_widget_grab_focus (find ("Bounce table"));
  press ("3");
  choose ("Fill the Empty Cells");
  await (get_entry (fixture, corner) == CAROM_DIRECTION_LEFT_UP);
  g_assert_cmpint (get_entry (fixture, floor_cell), ==, CAROM_DIRECTION_UP);
}

static void
test_uses (Fixture *fixture, gconstpointer data)
{
  gtk_widget_grab_focus (find ("Bounce table"));
  await (shows ("Not used so far"));
  choose ("Go to This Cell’s Next Use");
  await (shows ("met a floor while heading right-down") && shows ("Used 1 time"));

  const guint first = get_frame (fixture);

  choose ("Go to This Cell’s Next Use");
  await (shows ("Used 2 times"));
  choose ("Go to This Cell’s Last Use");
  await (get_frame (fixture) == first);
  choose ("Go to This Cell’s Last Use");
  await (shows ("No ball used this cell earlier"));
}

static void
test_clipboard (Fixture *fixture, gconstpointer data)
{
  gtk_widget_grab_focus (find ("Bounce table"));
  press ("ctrl+c 1");
  g_assert_false (is_printed (fixture));
  press ("ctrl+v");
  await (is_printed (fixture));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (find_table ()), "<b>9,1,2,3,4,5,6,7,99");
  press ("ctrl+v");
  await (shows ("Could not paste the table."));
  g_assert_true (is_printed (fixture));
}

static void
test_export_and_import (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) typed = make_file (fixture, "mine", NULL);
  g_autoptr (GFile) saved = make_file (fixture, "mine.bas", NULL);

  choose ("Copy, Export and Import");
  click ("Export as BASIC DATA Lines…");
  choose_file (typed);
  await (g_file_query_exists (saved, NULL));

  choose ("Empty Every Cell");
  await (!is_printed (fixture));
  choose ("Copy, Export and Import");
  click ("Import…");
  choose_file (saved);
  await (is_printed (fixture));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/table/repair-the-outside-corner", "outside-corner",
                   test_repair_the_outside_corner);
  add_window_test ("/table/drag-an-arrow", NULL, test_drag_an_arrow);
  add_window_test ("/table/keyboard", NULL, test_keyboard);
  add_window_test ("/table/symmetry", NULL, test_symmetry);
  add_window_test ("/table/presets", NULL, test_presets);
  add_window_test ("/table/uses", NULL, test_uses);
  add_window_test ("/table/clipboard", NULL, test_clipboard);
  add_window_test ("/table/export-and-import", NULL, test_export_and_import);
  return g_test_run ();
}
