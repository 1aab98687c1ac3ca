#include "tests/ui/driver.h"

#include <gdk/x11/gdkx.h>

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
idle_for (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

GtkWindow *
get_front_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

void
await_paint (void)
{
  if (get_front_window () == NULL)
    return;

  g_autoptr (GtkWidget) window = g_object_ref (GTK_WIDGET (get_front_window ()));
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  await (gdk_frame_clock_get_frame_counter (clock) > frame || !gtk_widget_get_mapped (window));
}

/* Twice, as what a frame does may need the X server's answer and another frame. */
void
settle (void)
{
  for (int i = 0; i < 2; i++)
    {
      gdk_display_sync (gdk_display_get_default ());
      idle_for (1);
      await_paint ();
    }
}

static GtkWidget *
search_in (GtkWidget *tree, gboolean (*matches) (GtkWidget *, gconstpointer), gconstpointer data)
{
  GtkWidget *found = NULL;

  if (tree == NULL || !gtk_widget_get_mapped (tree))
    return NULL;
  if (matches (tree, data))
    return tree;

  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search_in (child, matches, data);
  return found;
}

GtkWidget *
search (gboolean (*matches) (GtkWidget *, gconstpointer), gconstpointer data)
{
  return search_in (GTK_WIDGET (get_front_window ()), matches, data);
}

static GString *
copy_with_plain_spaces (const char *text)
{
  GString *copy = g_string_new (text);

  g_string_replace (copy, "\u00a0", " ", 0);
  return copy;
}

static gboolean
holds_text (GtkWidget *widget, gconstpointer text)
{
  if (!GTK_IS_LABEL (widget))
    return FALSE;

  g_autoptr (GString) held = copy_with_plain_spaces (gtk_label_get_text (GTK_LABEL (widget)));
  g_autoptr (GString) wanted = copy_with_plain_spaces (text);

  return strstr (held->str, wanted->str) != NULL;
}

static gboolean
is_label_of (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

static gboolean
is_control_named (GtkWidget *widget, gconstpointer name)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (GTK_IS_LABEL (widget) ||
      !gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;

  g_autofree char *other_name =
      gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return other_name == NULL;
}

static gboolean
is_of_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *) type);
}

gboolean
shows (const char *text)
{
  return search (holds_text, text) != NULL;
}

static GtkWidget *
search_by_name (const char *name)
{
  GtkWidget *control = search (is_control_named, name);

  return control != NULL ? control : search (is_label_of, name);
}

GtkWidget *
find (const char *name)
{
  const gint64 give_up = g_get_monotonic_time () + PATIENCE;

  for (; search_by_name (name) == NULL; idle_for (5))
    if (g_get_monotonic_time () > give_up)
      g_error ("Nothing that is showing is called “%s”", name);
  return search_by_name (name);
}

GtkWidget *
find_by_type (GType type)
{
  await (search (is_of_type, &type) != NULL);
  return search (is_of_type, &type);
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer flag)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  raise_flag (flag);
}

G_GNUC_PRINTF (1, 2)
static void
xdotool (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  gboolean has_exited = FALSE;
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (command, format, args);
  va_end (args);
  g_assert_true (g_shell_parse_argv (command->str, NULL, &argv, NULL));

  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, &error);
  g_assert_no_error (error);
  g_subprocess_wait_check_async (process, NULL, on_exited, &has_exited);
  await (has_exited);
  settle ();
}

static gulong
get_xid (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static void
point_at (GtkWidget *widget, CaromPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t inside;
  CaromPoint shadow;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) point.x, (float) point.y),
                                           &inside));
  gtk_native_get_surface_transform (native, &shadow.x, &shadow.y);
  xdotool ("mousemove --window %lu %d %d", get_xid (widget), (int) (inside.x + shadow.x),
           (int) (inside.y + shadow.y));
}

CaromPoint
get_middle (GtkWidget *widget)
{
  return (CaromPoint){ gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };
}

void
click (const char *name)
{
  find (name);
  settle ();
  click_at (find (name), get_middle (find (name)));
}

/* The main loop must not run meanwhile. If GTK lays out between the two events, it asks X about the
 * pointer, finds the button up already, and cancels the click. */
static void
press_and_release (void)
{
  int status = 0;

  g_assert_true (
      g_spawn_command_line_sync ("xdotool click --delay 0 1", NULL, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  settle ();
}

void
click_at (GtkWidget *widget, CaromPoint point)
{
  static gboolean was_in_popover;

  /* GTK misses the first move after a popover closes under the pointer. A hand makes many. */
  if (was_in_popover)
    point_at (widget, (CaromPoint){ point.x + 1, point.y });
  was_in_popover = GTK_IS_POPOVER (gtk_widget_get_native (widget));
  point_at (widget, point);
  press_and_release ();
}

void
drag (GtkWidget *widget, CaromPoint from, CaromPoint to)
{
  point_at (widget, from);
  xdotool ("mousedown 1");
  point_at (widget, (CaromPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 });
  point_at (widget, to);
  xdotool ("mouseup 1");
}

static gboolean
is_dropped_on (GtkWidget *widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE) != 0;
}

void
drag_and_drop (GtkWidget *source, GtkWidget *target)
{
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;
  const CaromPoint from = get_middle (source);
  const CaromPoint to = get_middle (target);

  point_at (source, from);
  xdotool ("mousedown 1");
  /* A drag starts only with a move that comes some time after the press. */
  for (int i = 0; !is_dropped_on (target) && g_get_monotonic_time () < deadline; i++)
    point_at (target, (CaromPoint){ to.x + i % 2, to.y });
  g_assert_true (is_dropped_on (target));
  xdotool ("mouseup 1");
  await (!is_dropped_on (target));
}

void
scroll_up_at (GtkWidget *widget, CaromPoint point)
{
  point_at (widget, point);
  xdotool ("click --delay 0 4");
}

void
point_away (void)
{
  xdotool ("mousemove %d %d", G_MAXINT16, G_MAXINT16);
}

/* There is no window manager to give a new window the keyboard. */
static void
focus_front_window (void)
{
  await (get_front_window () != NULL);
  if (!gtk_window_is_active (get_front_window ()))
    xdotool ("windowfocus %lu", get_xid (GTK_WIDGET (get_front_window ())));
}

void
press (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      focus_front_window ();
      xdotool ("key %s", *name);
    }
}

void
type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  focus_front_window ();
  xdotool ("type -- %s", quoted);
}

void
hold (const char *key)
{
  focus_front_window ();
  xdotool ("keydown %s", key);
}

void
let_go (const char *key)
{
  xdotool ("keyup %s", key);
}

void
unfocus (void)
{
  xdotool ("windowfocus 0");
}

void
enter (const char *text)
{
  type (text);
  press ("Return");
}

GdkTexture *
photograph (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  settle ();
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  return gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                      node, NULL);
}
