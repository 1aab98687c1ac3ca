/* Editing the bounce rule as a program, and debugging it. */

#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/edit/edits.h"
#include "tests/ui/fixture.h"
#include "ui/common/code-gutter.h"
#include "ui/common/code-text.h"

#define LAST_PROBE "  if wall(x+1, y+1) then mask = mask + 8 end\n"

static CaromCodeText *
get_editor (void)
{
  return CAROM_CODE_TEXT (find_by_type (CAROM_TYPE_CODE_TEXT));
}

static GtkTextBuffer *
get_buffer (void)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (get_editor ()));
}

static gboolean
editor_has (const char *words)
{
  g_autofree char *text = NULL;

  g_object_get (get_buffer (), "text", &text, NULL);
  return strstr (text, words) != NULL;
}

static gboolean
runs (const Fixture *fixture, const char *words)
{
  return strstr (carom_custom_rule_get_program (get_setup (fixture)->rule)->source, words) != NULL;
}

static const char *
get_draft (const Fixture *fixture)
{
  return carom_custom_rule_get_draft (get_setup (fixture)->rule);
}

static void
start_editing (void)
{
  click ("Code");
  click ("Edit");
  await (editor_has (LAST_PROBE));
}

static GtkTextIter
select_words (const char *words)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_start_iter (get_buffer (), &start);
  g_assert_true (gtk_text_iter_forward_search (&start, words, 0, &start, &end, NULL));
  gtk_widget_grab_focus (GTK_WIDGET (get_editor ()));
  gtk_text_buffer_select_range (get_buffer (), &start, &end);
  return start;
}

/* The middle of their first character. */
static CaromPoint
locate_words (const char *words)
{
  GtkTextView *view = GTK_TEXT_VIEW (get_editor ());
  const GtkTextIter start = select_words (words);
  GdkRectangle area;

  gtk_text_view_get_iter_location (view, &start, &area);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, area.x, area.y, &area.x,
                                         &area.y);
  return (CaromPoint){ area.x + area.width / 2.0, area.y + area.height / 2.0 };
}

static void
paste_program (const char *source)
{
  gtk_text_buffer_set_text (get_buffer (), source, -1);
}

static const char *
get_note (int line)
{
  return carom_code_text_get_note (get_editor (), line, NULL);
}

static void
test_remove_a_probe (Fixture *fixture, gconstpointer data)
{
  press ("m");
  start_editing ();
  await (shows ("458 of 1,384 starts freeze"));

  select_words (LAST_PROBE);
  press ("Delete");
  await (!runs (fixture, LAST_PROBE) && shows ("1,384 of 1,384 starts freeze"));

  /* Only the missing probe touched the block's corner, so the ball reads row 0. */
  press ("Escape c");
  await (get_frame (fixture) == 4 && shows ("read row 0 of the table"));
  g_assert_cmpint (carom_code_text_get_lit_line (get_editor ()), ==, 10);
  g_assert_nonnull (strstr (get_note (10), "table[0][6] = 0"));
}

static void
test_steps_by_line (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  go_to_frame (fixture, 3);
  press ("s s");
  await (shows ("2  x = x + speed * dx[direction]"));
  g_assert_cmpstr (get_note (2), ==, "x = 10");
  g_assert_null (get_note (3));

  press ("s s");
  g_assert_cmpint (carom_code_text_get_lit_line (get_editor ()), ==, 4);
  g_assert_nonnull (strstr (get_note (4), "wall(10, 8)"));

  press ("shift+s");
  g_assert_cmpint (carom_code_text_get_lit_line (get_editor ()), ==, 3);
  g_assert_null (get_note (4));
}

static void
test_notes_clear_the_code (Fixture *fixture, gconstpointer data)
{
  GtkTextView *view = NULL;
  GdkRectangle visible;
  guint n_notes = 0;

  start_editing ();
  press ("Escape c");
  await (get_note (11) != NULL);
  settle ();
  view = GTK_TEXT_VIEW (get_editor ());
  gtk_text_view_get_visible_rect (view, &visible);
  for (int line = 1; line <= gtk_text_buffer_get_line_count (get_buffer ()); line++)
    {
      GdkRectangle note;
      GdkRectangle letter;
      GtkTextIter place;

      if (carom_code_text_get_note (get_editor (), line, &note) == NULL)
        continue;

      n_notes++;
      g_assert_cmpint (note.x, >=, visible.x);
      g_assert_cmpint (note.x + note.width, <=, visible.x + visible.width);
      /* Two fonts' boxes may differ by a little space. */
      note.y += 2;
      note.height -= 4;
      for (gtk_text_buffer_get_start_iter (get_buffer (), &place); !gtk_text_iter_is_end (&place);
           gtk_text_iter_forward_char (&place))
        {
          gtk_text_view_get_iter_location (view, &place, &letter);
          g_assert_false (gdk_rectangle_intersect (&note, &letter, NULL));
        }
    }
  g_assert_cmpuint (n_notes, ==, 9);
}

static gboolean
is_lit_line_in_view (void)
{
  GtkTextView *view = GTK_TEXT_VIEW (get_editor ());
  GdkRectangle visible;
  GdkRectangle letter;
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (get_buffer (), &start,
                                    carom_code_text_get_lit_line (get_editor ()) - 1);
  gtk_text_view_get_iter_location (view, &start, &letter);
  gtk_text_view_get_visible_rect (view, &visible);
  return letter.y >= visible.y && letter.y + letter.height <= visible.y + visible.height;
}

static void
test_presenting_keeps_the_lit_line (Fixture *fixture, gconstpointer data)
{
  press ("c");
  await (carom_code_text_get_lit_line (get_editor ()) == 17 && is_lit_line_in_view ());
  press ("F5");
  settle ();
  await (is_lit_line_in_view ());
}

static void
test_mistake_keeps_the_ghosts (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  go_to_frame (fixture, 3);
  select_words ("speed * dx");
  type ("0 * dx");
  await (shows ("Path Changes at Frame 1"));

  select_words ("mask = mask + 8");
  type ("mask += 8");
  await (shows ("Line 10: ") && shows ("The last good program still runs."));
  g_assert_nonnull (strstr (get_draft (fixture), "mask += 8"));
  g_assert_true (runs (fixture, LAST_PROBE));
  g_assert_true (shows ("Path Changes at Frame 1"));

  select_words ("mask += 8");
  type ("mask = maks + 8");
  await (shows ("maks"));
  g_assert_true (runs (fixture, LAST_PROBE));
}

static void
test_failure (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  paste_program ("x = x + 1\nif x == 9 then y = y / 0 end\n");
  await (runs (fixture, "y / 0"));
  press ("Escape m c");
  await (shows ("make the program fail") && shows ("the program failed at line 2") &&
         shows ("Line 2: "));

  press ("comma");
  await (!shows ("Line 2: "));
}

/* The painters must cope with a ball and a probe that are nowhere near the maze. */
static void
test_far_away (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  paste_program ("wall(-2000000000, 2000000000)\nx = 2000000000\ny = -7\nwall(x, y)\n");
  await (runs (fixture, "y = -7"));
  press ("Escape s s s s s");
  await (shows ("out of the maze"));
  await_paint ();
}

/* Their replay takes longer than the list will wait, so its rows are filled in later. */
static void
test_events_of_a_slow_program (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  paste_program ("for i = 1, 9000 do wall(i, i) end\ndirection = direction % 8 + 1\n");
  await (runs (fixture, "9000"));
  go_to_frame (fixture, 60);
  click ("Events");
  await (shows ("Frame 60 · Ball 1 · Bounce"));
}

static void
test_undo (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  select_words ("mask = 0");
  type ("mask = 1");
  await (runs (fixture, "mask = 1"));

  /* Before the pause that would have made it an edit. */
  gtk_text_buffer_insert_at_cursor (get_buffer (), "5", -1);
  press ("ctrl+z");
  g_assert_true (editor_has ("mask = 1\n") && runs (fixture, "mask = 1\n"));
  press ("ctrl+shift+z");
  g_assert_true (editor_has ("mask = 15\n") && runs (fixture, "mask = 15\n"));

  click ("Restore the Rule");
  g_assert_null (get_setup (fixture)->rule);
  press ("ctrl+z");
  g_assert_true (editor_has ("mask = 15\n") && runs (fixture, "mask = 15\n"));
}

static void
test_saves_half_typed_text (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "half.carom", NULL);

  start_editing ();
  paste_program ("if x != ");
  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "document.save", NULL);
  g_assert_cmpstr (get_draft (fixture), ==, "if x != ");
  choose_file (file);
  await (has_title ("half.carom – Carom"));

  activate ("files.example", "six-balls");
  g_assert_null (get_setup (fixture)->rule);
  open_file (fixture, file);
  await (editor_has ("if x != ") && shows ("Line 1: "));
  g_assert_true (runs (fixture, LAST_PROBE));
}

static void
test_nudging (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  select_words ("1, y+1) then mask = mask + 1");
  press ("Left alt+Up alt+Up");
  g_assert_true (runs (fixture, "wall(x+1, y+1) then mask = mask + 1"));

  const CaromPoint zero = locate_words ("0\n");

  drag (GTK_WIDGET (get_editor ()), zero, (CaromPoint){ zero.x + 60, zero.y });
  await (runs (fixture, "mask = 4\n"));

  /* A whole drag is one step. */
  press ("ctrl+z");
  g_assert_true (runs (fixture, "mask = 0\n") &&
                 runs (fixture, "wall(x+1, y+1) then mask = mask + 1"));
}

static void
test_breakpoints (Fixture *fixture, gconstpointer data)
{
  start_editing ();

  CaromCodeGutter *gutter = CAROM_CODE_GUTTER (find_by_type (CAROM_TYPE_CODE_GUTTER));

  click_at (GTK_WIDGET (get_editor ()), (CaromPoint){ 8, locate_words ("mask = 0").y });
  await (carom_code_gutter_has_breakpoint (gutter, 6));
  select_words ("direction = table");
  press ("F9");
  g_assert_true (carom_code_gutter_has_breakpoint (gutter, 11));

  press ("Escape b");
  await (get_frame (fixture) == 4 && carom_code_text_get_lit_line (get_editor ()) == 6);

  paste_program ("across = dx[direction]\nx = x + across\n");
  await (runs (fixture, "across"));
  g_assert_true (carom_scene_add_breakpoint (get_scene (fixture), "across=1", TRUE, NULL));
  press ("Escape b");
  await (g_strcmp0 (carom_debugger_get_hit (fixture->debugger), "across=1") == 0);

  paste_program ("x = x + 1\n");
  await (!runs (fixture, "across"));
  click ("Breakpoints");
  await (shows ("Asleep"));
}

static void
test_tab (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  select_words ("direction = table");
  press ("End Return Tab");
  g_assert_true (editor_has ("table[mask][direction]\n    \n"));
  press ("Tab");
  g_assert_false (gtk_widget_is_focus (GTK_WIDGET (get_editor ())));
}

static void
test_limits (Fixture *fixture, gconstpointer data)
{
  g_autofree char *spaces = g_strnfill ((gsize) CAROM_MAX_PROGRAM_KB * 1024, ' ');
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  CaromBounceSetup setup;

  start_editing ();
  gtk_text_buffer_insert_at_cursor (get_buffer (), spaces, -1);
  g_assert_true (shows ("may have only 64 KB"));
  g_assert_false (editor_has ("      "));

  click ("Restore the Rule");
  g_assert_true (carom_edit_scatter (get_scene (fixture), 3000, rand, NULL));
  setup = *get_setup (fixture);
  setup.speed = 4;
  setup.sweep = TRUE;
  g_assert_true (carom_edit_setup (get_scene (fixture), &setup, NULL));
  click ("Edit");
  await (shows ("over the limit of 10,000"));
  g_assert_null (get_setup (fixture)->rule);
}

static void
test_predict (Fixture *fixture, gconstpointer data)
{
  start_editing ();
  press ("Escape F4 c shift+s");
  await (get_frame (fixture) == 4 && shows ("Predict has questions only for the built-in rule."));
  g_assert_false (shows ("Which probes"));
}

int
main (int argc, char **argv)
{
  const char *room = "outside-corner";

  start_application (&argc, &argv);
  add_window_test ("/code/remove-a-probe", room, test_remove_a_probe);
  add_window_test ("/code/steps-by-line", room, test_steps_by_line);
  add_window_test ("/code/notes-clear-the-code", room, test_notes_clear_the_code);
  add_window_test ("/code/mistake-keeps-the-ghosts", room, test_mistake_keeps_the_ghosts);
  add_window_test ("/code/presenting-keeps-the-lit-line", "eight-probes",
                   test_presenting_keeps_the_lit_line);
  add_window_test ("/code/failure", room, test_failure);
  add_window_test ("/code/far-away", room, test_far_away);
  add_window_test ("/code/events-of-a-slow-program", room, test_events_of_a_slow_program);
  add_window_test ("/code/undo", room, test_undo);
  add_window_test ("/code/saves-half-typed-text", room, test_saves_half_typed_text);
  add_window_test ("/code/nudging", room, test_nudging);
  add_window_test ("/code/breakpoints", room, test_breakpoints);
  add_window_test ("/code/tab", room, test_tab);
  add_window_test ("/code/limits", room, test_limits);
  add_window_test ("/code/predict", room, test_predict);
  return g_test_run ();
}
