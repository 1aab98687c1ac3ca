#include "tests/ui/routes.h"

#include "core/bounce/edit/edits.h"
#include "ui/common/code-text.h"
#include "ui/common/code-view.h"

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

static void
walk_typed (Walk *walk, const char *state, const char *source)
{
  GtkWidget *editor = find_by_type (CAROM_TYPE_CODE_TEXT);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (editor)), source, -1);
  carom_code_views_flush (editor);
  walk_look (walk, "%s", state);
}

void
walk_program (Walk *walk, const char *example)
{
  activate ("files.example", example);
  if (walk->setting->presents)
    g_assert_true (walk_try ("win.all-tools"));
  click (_ ("Code"));

  walk_enter (walk, "program");
  walk_look (walk, "listing");
  click (C_ ("the code", "Edit"));
  g_assert_true (walk_try ("debug.next-event"));
  walk_look (walk, "collision");
  g_assert_true (walk_try ("debug.previous-sub-step"));
  walk_look (walk, "line");
  walk_typed (walk, "mistake", "if wall(x, y):\n  direction += 1\n");
  walk_typed (walk, "failure",
              "for i = 1, 20 do wall(x + i, y) end\nx = x + dx[y % 9]\ny = y + 1\n");
  walk_map (walk);
}
