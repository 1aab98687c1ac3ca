#include "ui/common/code-nudge.h"

#include "core/programs/nudge.h"
#include "ui/common/key-meanings.h"

#define PIXELS_A_STEP 14

typedef struct
{
  GtkTextView *view;
  CaromNudgeFunc tell;
  gpointer data;

  /* The line as it was when the nudge began, and the number's place in it. */
  char *text;
  int line;
  int index;
  int steps;
} Nudger;

static void
free_nudger (gpointer data)
{
  Nudger *nudger = data;

  g_free (nudger->text);
  g_free (nudger);
}

static void
find_line (GtkTextIter place, GtkTextIter *start, GtkTextIter *end)
{
  *start = *end = place;
  gtk_text_iter_set_line_offset (start, 0);
  if (!gtk_text_iter_ends_line (end))
    gtk_text_iter_forward_to_line_end (end);
}

/* NULL unless @place is in a number or at its edge. */
static char *
dup_line_with_number (const GtkTextIter *place)
{
  GtkTextIter start;
  GtkTextIter end;

  find_line (*place, &start, &end);

  g_autofree char *text = gtk_text_iter_get_text (&start, &end);
  g_autofree char *nudged =
      carom_nudge_number (text, gtk_text_iter_get_line_index (place), 0, NULL);

  return nudged != NULL ? g_steal_pointer (&text) : NULL;
}

static gboolean
begin (Nudger *nudger, const GtkTextIter *place)
{
  g_free (nudger->text);
  nudger->text = gtk_text_view_get_editable (nudger->view) ? dup_line_with_number (place) : NULL;
  nudger->line = gtk_text_iter_get_line (place);
  nudger->index = gtk_text_iter_get_line_index (place);
  nudger->steps = 0;
  if (nudger->text != NULL)
    nudger->tell (nudger->data, CAROM_NUDGE_BEGAN);
  return nudger->text != NULL;
}

static void
move (Nudger *nudger, int steps)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (nudger->view);
  GtkTextIter start;
  GtkTextIter end;
  int index = 0;

  if (nudger->text == NULL || steps == nudger->steps ||
      !gtk_text_buffer_get_iter_at_line (buffer, &start, nudger->line))
    return;

  g_autofree char *text = carom_nudge_number (nudger->text, nudger->index, steps, &index);

  find_line (start, &start, &end);

  g_autofree char *old = gtk_text_iter_get_text (&start, &end);
  int same = 0;

  /* The line's start stays, along with the room that its note has. */
  while (same < index && old[same] == text[same])
    same++;
  while (same > 0 && (text[same] & 0xc0) == 0x80)
    same--;
  gtk_text_iter_set_line_index (&start, same);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text + same, -1);
  gtk_text_buffer_get_iter_at_line_index (buffer, &start, nudger->line, index);
  gtk_text_buffer_place_cursor (buffer, &start);
  nudger->steps = steps;
  nudger->tell (nudger->data, CAROM_NUDGE_MOVED);
}

static void
finish (Nudger *nudger)
{
  if (nudger->text != NULL)
    nudger->tell (nudger->data, CAROM_NUDGE_ENDED);
  g_clear_pointer (&nudger->text, g_free);
}

static gboolean
on_key_pressed (Nudger *nudger, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (nudger->view);
  const int steps = -carom_key_get_step (keyval).y;
  GtkTextIter cursor;

  if (steps == 0 || (modifiers & gtk_accelerator_get_default_mod_mask ()) != GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  if (!begin (nudger, &cursor))
    gtk_widget_error_bell (GTK_WIDGET (nudger->view));
  move (nudger, steps);
  finish (nudger);
  /* GtkSourceView would move the whole line, which is a nasty surprise one character off. */
  return GDK_EVENT_STOP;
}

/* @is_past gets whether the point is in the digit's right half. */
static gboolean
find_digit (const Nudger *nudger, double x, double y, GtkTextIter *place, int *is_past)
{
  GdkRectangle visible;
  int buffer_x = 0;
  int buffer_y = 0;

  gtk_text_view_window_to_buffer_coords (nudger->view, GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y,
                                         &buffer_x, &buffer_y);
  gtk_text_view_get_visible_rect (nudger->view, &visible);
  if (buffer_x < visible.x ||
      !gtk_text_view_get_iter_at_position (nudger->view, place, is_past, buffer_x, buffer_y) ||
      !g_unichar_isdigit (gtk_text_iter_get_char (place)))
    return FALSE;

  g_autofree char *text = dup_line_with_number (place);

  return text != NULL;
}

static void
on_drag_begin (GtkGesture *drag, double x, double y, Nudger *nudger)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (nudger->view);
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));
  GtkTextIter place;
  int is_past = 0;

  if (modifiers & GDK_SHIFT_MASK || !find_digit (nudger, x, y, &place, &is_past) ||
      !begin (nudger, &place))
    {
      gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (nudger->view));
  gtk_text_buffer_get_iter_at_line_index (buffer, &place, nudger->line, nudger->index + is_past);
  gtk_text_buffer_place_cursor (buffer, &place);
}

static void
on_drag_update (Nudger *nudger, double dx, double dy)
{
  move (nudger, (int) (dx / PIXELS_A_STEP));
}

static void
on_motion (Nudger *nudger, double x, double y)
{
  GtkTextIter place;
  int is_past = 0;

  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (nudger->view),
      nudger->text != NULL || find_digit (nudger, x, y, &place, &is_past) ? "ew-resize" : "text");
}

void
carom_code_nudge_attach (GtkTextView *view, CaromNudgeFunc tell, gpointer data)
{
  Nudger *nudger = g_new0 (Nudger, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();

  *nudger = (Nudger){ view, tell, data };
  g_object_set_data_full (G_OBJECT (view), "carom-nudger", nudger, free_nudger);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), nudger);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), nudger);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), nudger);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (finish), nudger);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), nudger);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
  gtk_widget_add_controller (GTK_WIDGET (view), drag);
  gtk_widget_add_controller (GTK_WIDGET (view), motion);
}
