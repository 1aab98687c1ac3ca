#include "tests/ui/monkey.h"

#include "app/opening.h"
#include "tests/ui/hands.h"

#define PICK(array) ((array)[roll (G_N_ELEMENTS (array))])
#define WHEEL_UP 4

static const char *const samples[] = {
  "formats/version-1.carom",  "formats/version-1-flights.carom",
  "formats/version-1.lesson", "formats/version-1.carom-answers",
  "cases/pillar.txt",         "cases/thin-walls.txt",
  "cases/tunnel.csv",         "../../docs/screenshot.png",
};

static const guint held_keys[] = { GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right,
                                   GDK_KEY_x };

static guint
roll (guint n_sides)
{
  return g_test_rand_int_range (0, (int) n_sides);
}

/* Lets the window take in the input, and lay itself out. */
static void
blink (void)
{
  gdk_display_sync (gdk_display_get_default ());
  idle_for (1);
  await_paint ();
}

static gboolean
is_open_menu (GtkWidget *widget, gconstpointer outer)
{
  return GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget));
}

static gboolean
is_picture (GtkWidget *widget)
{
  return (GTK_IS_DRAWING_AREA (widget) && gtk_widget_get_width (widget) > 100) ||
         GTK_IS_RANGE (widget);
}

/* A link would start a browser. */
static gboolean
is_control (GtkWidget *widget)
{
  return (gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || is_picture (widget)) &&
         !GTK_IS_SCROLLED_WINDOW (widget) && !GTK_IS_LINK_BUTTON (widget);
}

static void
gather (GtkWidget *tree, gboolean (*matches) (GtkWidget *), GPtrArray *found)
{
  if (!gtk_widget_get_mapped (tree) || !gtk_widget_is_sensitive (tree))
    return;
  if (matches (tree))
    g_ptr_array_add (found, tree);
  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather (child, matches, found);
}

/* The text on it, for the log. */
static const char *
describe (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                                           : gtk_widget_get_tooltip_text (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       child != NULL && (text == NULL || *text == '\0');
       child = gtk_widget_get_next_sibling (child))
    text = describe (child);
  return text != NULL ? text : "";
}

/* Within the open menu if there is one, and now and then just outside the widget. */
static void
point_at_any (gboolean (*matches) (GtkWidget *))
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  GtkWidget *menu = search (is_open_menu, NULL);

  if (get_front_window () != NULL)
    gather (menu != NULL ? menu : GTK_WIDGET (get_front_window ()), matches, found);
  if (found->len == 0)
    return;

  GtkWidget *widget = g_ptr_array_index (found, roll (found->len));
  const double across = g_test_rand_double_range (-0.02, 1.02);
  const double down = g_test_rand_double_range (-0.02, 1.02);

  g_test_message ("  %s “%.40s” at %.2f %.2f", G_OBJECT_TYPE_NAME (widget), describe (widget),
                  across, down);
  hands_point (widget, across, down);
}

static void
strike (const char *key)
{
  g_test_message ("  %s", key);
  hands_press (key);
}

static void
click_control (const Fixture *fixture)
{
  point_at_any (is_control);
  hands_click (GDK_BUTTON_PRIMARY);
}

/* With any button, or the wheel in any direction. */
static void
click_picture (const Fixture *fixture)
{
  point_at_any (is_picture);
  hands_click (roll (2) ? GDK_BUTTON_PRIMARY : 1 + roll (WHEEL_UP + 3));
}

static void
move_pointer (const Fixture *fixture)
{
  point_at_any (is_picture);
}

/* The button stays down for the moves that follow. */
static void
begin_drag (const Fixture *fixture)
{
  point_at_any (is_picture);
  hands_set_button (GDK_BUTTON_PRIMARY, TRUE);
  blink ();
  point_at_any (is_picture);
}

static void
let_go_of_all (const Fixture *fixture)
{
  hands_set_button (GDK_BUTTON_PRIMARY, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (held_keys); i++)
    hands_set_key (held_keys[i], FALSE);
}

static void
hold_key (const Fixture *fixture)
{
  hands_set_key (PICK (held_keys), TRUE);
}

static void
press_key (const Fixture *fixture)
{
  /* clang-format off */
  static const char *const keys[] = {
    "space", "period", "comma", "s", "<Shift>s", "c", "<Shift>c", "b", "<Shift>b", "n", "<Shift>n",
    "f", "m", "v", "a", "p", "e", "l", "r", "g", "u", "x", "0", "1", "5", "8",
    "Escape", "Escape", "Return", "Return", "Tab", "<Shift>Tab", "Delete", "BackSpace", "Home", "End",
    "Up", "Down", "Left", "Right", "<Shift>Right", "Page_Up", "Page_Down", "F4", "F5",
    "<Control>z", "<Control>z", "<Control>y", "<Control>a", "<Control>c", "<Control>v", "<Control>d",
    "<Control>g", "<Control>n", "<Control>r", "<Control>s", "<Control>equal", "<Control>minus",
    "<Control>0",
  };
  /* clang-format on */

  strike (PICK (keys));
}

static gboolean
is_field (GtkWidget *widget)
{
  return GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget);
}

static void
fill_in_field (const Fixture *fixture)
{
  /* clang-format off */
  static const char *const texts[] = {
    "", "0", "1", "7", "-3", "0.1", "2,5", "64", "300", "2048", "99999999999", "1e300", "-1e-300",
    "1/0", "nan", "left", "x > 20", "mask == 9 and", "<b>&Zoë %s\\",
  };
  /* clang-format on */

  point_at_any (is_field);
  hands_click (GDK_BUTTON_PRIMARY);
  blink ();

  GtkWidget *focus =
      get_front_window () != NULL ? gtk_window_get_focus (get_front_window ()) : NULL;
  const char *text = PICK (texts);

  if (focus == NULL || !is_field (focus))
    return;

  g_test_message ("  “%s”", text);
  gtk_widget_activate_action (focus, "selection.select-all", NULL);
  g_signal_emit_by_name (focus, "insert-at-cursor", text);
  if (roll (4) > 0)
    strike ("Return");
}

static void
resize_window (const Fixture *fixture)
{
  const int width = 800 + (int) roll (800);

  gtk_window_set_default_size (get_front_window (), width, width * 2 / 3);
}

static GFile *
get_sample (const Fixture *fixture, const char *sample)
{
  g_autofree char *name = g_path_get_basename (sample);

  return make_file (fixture, name, NULL);
}

/* As if it were dropped on the window, which a dialog would prevent. */
static void
open_any_file (const Fixture *fixture)
{
  const char *sample = PICK (samples);
  g_autoptr (GFile) file = get_sample (fixture, sample);

  g_test_message ("  %s", sample);
  if (fixture->window != NULL && get_front_window () == GTK_WINDOW (fixture->window))
    carom_open_file (GTK_WINDOW (fixture->window), file);
}

static void
open_while_playing (const Fixture *fixture)
{
  strike ("space");
  blink ();
  open_any_file (fixture);
}

static void
undo_in_mid_drag (const Fixture *fixture)
{
  begin_drag (fixture);
  blink ();
  strike (roll (3) > 0 ? "<Control>z" : "<Control>y");
  blink ();
  move_pointer (fixture);
  let_go_of_all (fixture);
}

static void
delete_selected_ball (const Fixture *fixture)
{
  strike ("a");
  click_picture (fixture);
  blink ();
  strike ("n");
  strike ("Delete");
}

static const struct
{
  const char *name;
  guint weight;
  void (*make) (const Fixture *fixture);
} moves[] = {
  { "Click a control", 36, click_control },
  { "Click a picture", 8, click_picture },
  { "Move the pointer", 4, move_pointer },
  { "Begin a drag", 4, begin_drag },
  { "Let go", 5, let_go_of_all },
  { "Hold a key", 2, hold_key },
  { "Press a key", 28, press_key },
  { "Fill in a field", 6, fill_in_field },
  { "Resize the window", 1, resize_window },
  { "Open a file while playing", 1, open_while_playing },
  { "Undo in mid-drag", 3, undo_in_mid_drag },
  { "Delete the selected ball", 2, delete_selected_ball },
};

static guint
choose_move (void)
{
  guint total = 0;
  guint index = 0;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    total += moves[i].weight;
  for (guint rest = roll (total); rest >= moves[index].weight; index++)
    rest -= moves[index].weight;
  return index;
}

/* Left to itself in a chooser, the monkey could write anywhere. */
static void
answer_chooser (const Fixture *fixture, GtkFileChooser *chooser)
{
  const GtkFileChooserAction action = gtk_file_chooser_get_action (chooser);
  g_autoptr (GFile) file = action == GTK_FILE_CHOOSER_ACTION_SAVE
                               ? make_file (fixture, "saved", NULL)
                               : get_sample (fixture, PICK (samples));

  g_test_message ("Answer the chooser");
  let_go_of_all (fixture);
  if (action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER || roll (4) == 0)
    {
      monkey_rest ();
      return;
    }

  /* Or GTK would ask whether to replace it. */
  if (action == GTK_FILE_CHOOSER_ACTION_SAVE)
    {
      g_autofree char *name = g_strdup_printf ("saved-%08x", g_test_rand_int ());

      g_object_unref (file);
      file = make_file (fixture, name, NULL);
    }
  choose_file (file);
}

void
monkey_move (const Fixture *fixture)
{
  GtkWindow *window = get_front_window ();

  if (GTK_IS_FILE_CHOOSER (window))
    answer_chooser (fixture, GTK_FILE_CHOOSER (window));
  else if (ADW_IS_ABOUT_WINDOW (window) || ADW_IS_PREFERENCES_WINDOW (window))
    gtk_window_close (window);
  else
    {
      const guint move = choose_move ();

      g_test_message ("%s", moves[move].name);
      hands_focus (window);
      moves[move].make (fixture);
    }
  blink ();
}

void
monkey_rest (void)
{
  let_go_of_all (NULL);
  settle ();
  if (GTK_IS_FILE_CHOOSER (get_front_window ()))
    gtk_dialog_response (GTK_DIALOG (get_front_window ()), GTK_RESPONSE_CANCEL);
}

void
monkey_set_up (const Fixture *fixture)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", samples[i], NULL);
      g_autoptr (GFile) original = g_file_new_for_path (path);
      g_autoptr (GFile) copy = get_sample (fixture, samples[i]);

      g_assert_true (
          g_file_copy (original, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
    }
}

/* The print dialog runs a main loop of its own, in which the monkey makes no moves. */
static gboolean
cancel_printing (gpointer data)
{
  GtkWindow *window = get_front_window ();

  if (window != NULL && g_str_equal (G_OBJECT_TYPE_NAME (window), "GtkPrintUnixDialog"))
    gtk_dialog_response (GTK_DIALOG (window), GTK_RESPONSE_CANCEL);
  return G_SOURCE_CONTINUE;
}

/* GTK 4.8 gives these warnings whatever the program does. */
static gboolean
is_gtk_fault (const char *message)
{
  /* It miscounts presses when a grab or a second button cuts into a drag. And if a list's scroll
   * bar goes in mid-drag, the row that is then under the pointer spoils that frame's layout. */
  return g_str_has_prefix (message, "Broken accounting of active state") ||
         g_str_has_prefix (message, "Trying to snapshot GtkListView");
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_gtk_fault (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
monkey_init (void)
{
  g_log_set_writer_func (write_log, NULL, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  g_timeout_add (200, cancel_printing, NULL);
}
