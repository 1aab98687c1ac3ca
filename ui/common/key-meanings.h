/* Keys that mean the same, such as the two Enters. */

#pragma once

#include <gdk/gdk.h>

typedef struct
{
  int x, y;
} CaromKeyStep;

/* Zero for all but the arrows. */
static inline CaromKeyStep
carom_key_get_step (guint keyval)
{
  return (CaromKeyStep){
    (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right) -
        (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left),
    (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down) -
        (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up),
  };
}

static inline gboolean
carom_key_is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static inline gboolean
carom_key_is_delete (guint keyval)
{
  return keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace;
}

/* -1 for other keys. Deleting counts as 0. */
static inline int
carom_key_get_digit (guint keyval)
{
  return carom_key_is_delete (keyval) ? 0 : g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
}
