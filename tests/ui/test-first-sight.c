/* What a newcomer meets: the welcome, the title, the menu, the course and a step's few tools. */

#include "app/lessons/progress-store.h"
#include "tests/ui/fixture.h"

#define WELCOME "Carom shows how games"

static gboolean
welcomes_in_a_new_window (const Fixture *fixture)
{
  GtkWindow *window = GTK_WINDOW (open_another_window ());
  const gboolean welcomes = shows (WELCOME);

  gtk_window_close (window);
  await (get_front_window () == GTK_WINDOW (fixture->window));
  return welcomes;
}

static void
test_welcome_starts_the_course (Fixture *fixture, gconstpointer data)
{
  g_assert_true (welcomes_in_a_new_window (fixture));
  click ("Start the Course");
  await (shows ("1 of 8") && has_title ("Four Directions and a Table – Carom"));
  click ("Close the Lesson");
  await (!shows ("1 of 4"));
  g_assert_false (shows (WELCOME) || welcomes_in_a_new_window (fixture));
}

static void
test_welcome_is_dismissed (Fixture *fixture, gconstpointer data)
{
  press ("F5");
  await (!shows (WELCOME));
  press ("Escape");
  click ("Dismiss");
  await (!shows (WELCOME));
  g_assert_false (welcomes_in_a_new_window (fixture));
}

static void
test_title (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "mine.carom", NULL);

  click ("Geometry");
  await (has_title ("Geometry – Carom"));
  click ("Bounce");
  await (has_title ("Six Balls – Carom"));
  activate ("files.example", "tunnel");
  click ("Asteroid");
  await (has_title ("Asteroid – Carom"));

  /* A file holds every page. */
  press ("ctrl+s");
  choose_file (file);
  await (has_title ("mine.carom – Carom"));
  click ("Ship");
  g_assert_true (has_title ("mine.carom – Carom"));
}

static guint
count_items (GMenuModel *menu)
{
  guint n_items = 0;

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);

      n_items += section != NULL ? count_items (section) : 1;
    }
  return n_items;
}

static guint
count_menu_items (void)
{
  GtkWidget *button = gtk_widget_get_ancestor (find ("Main Menu"), GTK_TYPE_MENU_BUTTON);

  return count_items (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (button)));
}

static void
test_menu (Fixture *fixture, gconstpointer data)
{
  const guint with_maze = count_menu_items ();

  g_assert_cmpuint (with_maze, <=, 10);
  click ("Geometry");
  g_assert_cmpuint (count_menu_items (), ==, with_maze - 1);
}

static void
test_course_shows_progress (Fixture *fixture, gconstpointer data)
{
  click ("Lessons");
  click ("Start Lesson 1");
  await (shows ("knows nothing of angles"));
  press ("ctrl+l");
  click ("Continue Lesson 1");

  /* Only the tasks that are done count. */
  click ("Next");
  click ("Your answer");
  enter ("11");
  await (shows ("2 of 8 ✓"));
  click ("Next");

  click ("Lessons");
  find ("Continue Lesson 1");
  g_assert_true (shows ("0 of 1") && shows ("2 of 8"));
  press ("Escape");
  await (get_front_window () == GTK_WINDOW (fixture->window));

  for (guint slot = 0; slot < 8; slot++)
    carom_progress_store_note_step ("01-four-directions", slot, TRUE);
  click ("Lessons");
  find ("Start Lesson 2");
  g_assert_true (shows ("1 of 1") && shows ("8 of 8 ✓"));
  press ("Escape");
  await (get_front_window () == GTK_WINDOW (fixture->window));
}

static void
test_a_step_has_few_tools (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "02-probes");
  skip_steps (1);
  find ("Next Line");
  g_assert_false (shows ("Geometry") || shows ("Collision") || shows ("Speed"));
  click ("All Tools");
  await (shows ("Geometry") && shows ("Collision"));
  click ("All Tools");

  /* This step's goal is met by moving a ball. */
  skip_steps (5);
  find ("Place Balls");
  g_assert_false (shows ("Line"));

  click ("Close the Lesson");
  await (shows ("Geometry") && !shows ("All Tools"));
}

static int
get_text_size (GtkWidget *widget)
{
  return pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget)));
}

static gboolean
is_instruction (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_LABEL (widget) &&
         gtk_widget_has_css_class (gtk_widget_get_parent (widget), "instruction");
}

static gboolean
rivals_instruction (GtkWidget *widget, gconstpointer instruction)
{
  return GTK_IS_LABEL (widget) && widget != instruction &&
         *gtk_label_get_text (GTK_LABEL (widget)) != '\0' &&
         get_text_size (widget) >= get_text_size ((GtkWidget *) instruction);
}

static void
assert_instruction_is_largest (void)
{
  static const char *const lessons[] = { "03-look-up", "07-left-or-right", "12-ship" };

  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    {
      activate ("lessons.start", lessons[i]);
      settle ();

      GtkWidget *rival = search (rivals_instruction, search (is_instruction, NULL));

      g_assert_cmpstr (rival != NULL ? gtk_label_get_text (GTK_LABEL (rival)) : NULL, ==, NULL);
    }
}

static void
test_instruction_is_largest (Fixture *fixture, gconstpointer data)
{
  static const GtkRequisition sizes[] = { { 1920, 1080 }, { 1280, 800 }, { 960, 540 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      gtk_window_set_default_size (GTK_WINDOW (fixture->window), sizes[i].width, sizes[i].height);
      settle ();
      assert_instruction_is_largest ();
    }
  press ("F5");
  assert_instruction_is_largest ();
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/first-sight/welcome-starts-the-course", NULL, test_welcome_starts_the_course);
  add_window_test ("/first-sight/welcome-is-dismissed", NULL, test_welcome_is_dismissed);
  add_window_test ("/first-sight/title", NULL, test_title);
  add_window_test ("/first-sight/menu", NULL, test_menu);
  add_window_test ("/first-sight/course-shows-progress", NULL, test_course_shows_progress);
  add_window_test ("/first-sight/a-step-has-few-tools", NULL, test_a_step_has_few_tools);
  add_window_test ("/first-sight/instruction-is-largest", NULL, test_instruction_is_largest);
  return g_test_run ();
}
