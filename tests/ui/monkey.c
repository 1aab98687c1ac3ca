#include "tests/ui/monkey.h"

#include "app/files/recent.h"
#include "app/files/recovery-file.h"
#include "app/opening.h"
#include "tests/ui/excuses.h"
#include "tests/ui/hands.h"
#include "tests/ui/lockstep.h"
#include "tests/ui/system-dialogs.h"

#include <glib/gstdio.h>

#define PICK(array) ((array)[roll (G_N_ELEMENTS (array))])
#define WHEEL_UP 4
#define BLINK (50 * G_TIME_SPAN_MILLISECOND)

static const char *const samples[] = {
  "formats/version-1.carom",  "formats/version-1-flights.carom",
  "formats/version-1.lesson", "formats/version-1.carom-answers",
  "cases/pillar.txt",         "cases/thin-walls.txt",
  "cases/tunnel.csv",         "../../docs/screenshot.png",
};

static const guint held_keys[] = { GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right,
                                   GDK_KEY_x };

static GRand *the_dice;

static guint
roll (guint n_sides)
{
  return g_rand_int_range (the_dice, 0, (int) n_sides);
}

/* Lets the window take in the input, and then lay itself out. Jobs are often left unfinished, for
 * the next move to overtake. */
static void
blink (void)
{
  lockstep_pass (0);
  if (roll (2))
    lockstep_run_jobs ();
  lockstep_pass (BLINK);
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
  const double across = g_rand_double_range (the_dice, -0.02, 1.02);
  const double down = g_rand_double_range (the_dice, -0.02, 1.02);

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

static GFile *
pick_file (const Fixture *fixture, GtkFileChooserAction action)
{
  if (action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER || roll (4) == 0)
    return NULL;
  if (action == GTK_FILE_CHOOSER_ACTION_OPEN)
    return get_sample (fixture, PICK (samples));

  g_autofree char *name = g_strdup_printf ("saved-%u", roll (4));
  return make_file (fixture, name, NULL);
}

static void
answer_chooser (const Fixture *fixture)
{
  g_autoptr (GFile) file =
      pick_file (fixture, gtk_file_chooser_get_action (get_waiting_chooser ()));
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : g_strdup ("Cancel");

  g_test_message ("Answer the chooser: %s", name);
  let_go_of_all (fixture);
  answer_waiting_chooser (file);
}

void
monkey_move (const Fixture *fixture)
{
  GtkWindow *window = get_front_window ();

  /* Anew for each move, since GLib's own threads draw on these numbers too. */
  g_random_set_seed (g_rand_int (the_dice));

  if (get_waiting_chooser () != NULL)
    answer_chooser (fixture);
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
  blink ();
  if (get_waiting_chooser () != NULL)
    answer_waiting_chooser (NULL);
}

void
monkey_leave (void)
{
  lockstep_end ();
}

void
monkey_prepare (GRand *dice)
{
  g_autoptr (GPtrArray) copies = carom_recovery_files_claim ();

  for (guint i = 0; i < copies->len; i++)
    carom_recovery_file_discard (copies->pdata[i]);
  carom_recent_clear ();
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "");
  gdk_clipboard_set_text (gdk_display_get_primary_clipboard (gdk_display_get_default ()), "");
  point_away ();

  the_dice = dice;
  g_random_set_seed (g_rand_int (dice));
}

/* The list of recent files shows the folder's name, which must therefore not be a random one. */
static void
rename_folder (Fixture *fixture)
{
  g_autofree char *random = fixture->folder;

  g_assert_no_errno (g_rmdir (random));
  fixture->folder = g_build_filename (g_get_user_runtime_dir (), "monkey", NULL);
  g_assert_no_errno (g_mkdir (fixture->folder, 0700));
}

void
monkey_arrive (Fixture *fixture)
{
  rename_folder (fixture);
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", samples[i], NULL);
      g_autoptr (GFile) original = g_file_new_for_path (path);
      g_autoptr (GFile) copy = get_sample (fixture, samples[i]);

      g_assert_true (
          g_file_copy (original, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
    }
  lockstep_begin ();
}

void
monkey_init (void)
{
  /* The monkey throws away drafts, so it must be in the home that with-display makes. */
  g_assert_cmpstr (g_get_home_dir (), ==, g_get_user_runtime_dir ());

  /* GTK miscounts presses when a grab or a second button cuts into a drag. And if a list's scroll
   * bar goes in mid-drag, the row that is then under the pointer spoils that frame's layout. */
  excuse_warning ("Broken accounting of active state");
  excuse_warning ("Trying to snapshot GtkListView");

  hands_stop_key_repeat ();
}
