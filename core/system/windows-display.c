/* What GTK 4.8 needs to look right on Windows. */

#include "core/system/system.h"

#include <windows.h>

/* GTK 4.8's OpenGL depends on the driver, and a school's is often old, or a remote desktop's. */
gboolean
carom_system_may_use_opengl (void)
{
  return FALSE;
}

/* The pages were laid out for this. It grows with the display's scale. */
const char *
carom_system_get_font (void)
{
  return "Cantarell 11";
}

/* Where windows cannot be see-through, shadows and round corners come out black. */
const char *
carom_system_get_style (void)
{
  return "popover.background { background: @popover_bg_color; border: 1px solid #999; }"
         "popover.background > contents, popover.background > arrow"
         "  { background: none; border: none; box-shadow: none; }"
         "tooltip.background { background: #222; border-radius: 0; box-shadow: none; }";
}

/* Where a side of @size starts, to be around the middle of @start and @end but within the limits.
 */
static int
center (LONG size, LONG start, LONG end, LONG least, LONG most)
{
  return MAX (least, MIN ((start + end - size) / 2, most - size));
}

static void
center_on_owner (HWND window)
{
  HWND owner = GetWindow (window, GW_OWNER);
  MONITORINFO monitor = { sizeof monitor };
  wchar_t class[32] = L"";
  RECT own;
  RECT under;

  /* Menus and tooltips are pop-ups, and the native dialogs place themselves. */
  GetClassNameW (window, class, G_N_ELEMENTS (class));
  if (wcscmp (class, L"gdkSurfaceToplevel") != 0 || owner == NULL ||
      (GetWindowLongW (window, GWL_STYLE) & WS_POPUP) != 0 || !GetWindowRect (window, &own) ||
      !GetWindowRect (owner, &under) ||
      !GetMonitorInfoW (MonitorFromWindow (owner, MONITOR_DEFAULTTONEAREST), &monitor))
    return;

  const RECT room = monitor.rcWork;

  SetWindowPos (window, NULL,
                center (own.right - own.left, under.left, under.right, room.left, room.right),
                center (own.bottom - own.top, under.top, under.bottom, room.top, room.bottom), 0, 0,
                SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

static LRESULT CALLBACK
on_any_message (int code, WPARAM sender, LPARAM data)
{
  const CWPSTRUCT *message = (const CWPSTRUCT *) data;

  /* With a reason in lParam, it is only coming back with its owner. */
  if (code == HC_ACTION && message->message == WM_SHOWWINDOW && message->wParam &&
      message->lParam == 0)
    center_on_owner (message->hwnd);
  return CallNextHookEx (NULL, code, sender, data);
}

/* GTK tries before it knows the dialog's size, and so puts its corner in the middle. */
void
carom_system_center_dialogs (void)
{
  SetWindowsHookExW (WH_CALLWNDPROC, on_any_message, NULL, GetCurrentThreadId ());
}
