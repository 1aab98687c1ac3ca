#include "tests/ui/hands.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

/* With no window manager, dragging a window's edge can stop GTK's painting for good. */
#define EDGE 12

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_xid (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

void
hands_point (GtkWidget *widget, double across, double down)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x = 0;
  double y = 0;
  double shadow_x = 0;
  double shadow_y = 0;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native),
                                    across * gtk_widget_get_width (widget),
                                    down * gtk_widget_get_height (widget), &x, &y);
  x = CLAMP (x, EDGE, gtk_widget_get_width (GTK_WIDGET (native)) - EDGE);
  y = CLAMP (y, EDGE, gtk_widget_get_height (GTK_WIDGET (native)) - EDGE);
  gtk_native_get_surface_transform (native, &shadow_x, &shadow_y);
  XWarpPointer (get_display (), None, get_xid (widget), 0, 0, 0, 0, (int) (x + shadow_x),
                (int) (y + shadow_y));
}

void
hands_set_button (guint button, gboolean is_down)
{
  XTestFakeButtonEvent (get_display (), button, is_down, CurrentTime);
}

void
hands_click (guint button)
{
  hands_set_button (button, TRUE);
  hands_set_button (button, FALSE);
}

/* X refuses a window that it has not shown yet, which then just misses a key. */
void
hands_focus (GtkWindow *window)
{
  if (gtk_window_is_active (window))
    return;

  gdk_x11_display_error_trap_push (gdk_display_get_default ());
  XSetInputFocus (get_display (), get_xid (GTK_WIDGET (window)), RevertToParent, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (gdk_display_get_default ());
}

void
hands_set_key (guint keyval, gboolean is_down)
{
  const KeyCode code = XKeysymToKeycode (get_display (), keyval);

  g_assert_cmpuint (code, !=, 0);
  XTestFakeKeyEvent (get_display (), code, is_down, CurrentTime);
}

void
hands_stop_key_repeat (void)
{
  XAutoRepeatOff (get_display ());
}

static void
set_modifiers (GdkModifierType modifiers, gboolean is_down)
{
  if (modifiers & GDK_CONTROL_MASK)
    hands_set_key (GDK_KEY_Control_L, is_down);
  if (modifiers & GDK_SHIFT_MASK)
    hands_set_key (GDK_KEY_Shift_L, is_down);
}

void
hands_press (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  g_assert_true (gtk_accelerator_parse (accelerator, &keyval, &modifiers));
  set_modifiers (modifiers, TRUE);
  hands_set_key (keyval, TRUE);
  hands_set_key (keyval, FALSE);
  set_modifiers (modifiers, FALSE);
}
