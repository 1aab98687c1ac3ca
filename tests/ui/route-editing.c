#include "tests/ui/routes.h"

#include "core/bounce/edit/edits.h"

#include <glib/gi18n-lib.h>

static void
walk_tools (Walk *walk)
{
  static const char *const tools[] = { "ball",      "pencil",  "eraser", "line",
                                       "rectangle", "polygon", "fill",   "select" };

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      activate ("page.tool", tools[i]);
      walk_look (walk, "%s", tools[i]);
    }
}

/* Of all cells, this one has the most to be said against it. */
static void
walk_bad_cell (Walk *walk)
{
  const CaromCell cell = { 9, CAROM_DIRECTION_RIGHT_DOWN };
  CaromTable table = get_setup (&walk->fixture)->eight_way_table;

  carom_table_set (&table, cell.mask, cell.from, CAROM_DIRECTION_LEFT_DOWN);
  carom_table_set (&table, 8, CAROM_DIRECTION_RIGHT_DOWN, CAROM_DIRECTION_LEFT_UP);
  carom_edit_table (get_scene (&walk->fixture), &table);
  gtk_widget_activate_action (GTK_WIDGET (walk->fixture.window), "page.edit-cell", "(uu)",
                              cell.mask, cell.from);
  find (_ ("No Rule"));
  press ("Escape");
  walk_look (walk, "bad-cell");
}

static void
walk_map (Walk *walk)
{
  CaromBounceSetup setup = *get_setup (&walk->fixture);

  /* So that starts go wrong in every way. */
  setup.speed = 4;
  g_assert_true (carom_edit_setup (get_scene (&walk->fixture), &setup, NULL));
  g_assert_true (walk_try ("page.fate-map"));
  await (!shows (_ ("Trying every start…")));
  walk_look (walk, "map");
}

void
walk_editing (Walk *walk, const char *example)
{
  activate ("files.example", example);
  if (walk->setting->presents)
    g_assert_true (walk_try ("win.all-tools"));

  /* All in one stage, since none of this may resize the maze. */
  walk_enter (walk, "editing");
  walk_look (walk, "opened");
  walk_tools (walk);
  g_assert_true (walk_try ("debug.next-event"));
  walk_look (walk, "fault");
  walk_bad_cell (walk);
  walk_map (walk);
}
