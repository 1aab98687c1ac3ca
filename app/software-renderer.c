#include "app/software-renderer.h"

#include "core/system/system.h"

#include <epoxy/gl.h>

/* GTK_FONT_RENDERING_MANUAL, which the oldest supported GTK lacks. */
#define MANUAL_FONT_RENDERING 1

void
carom_leave_out_unused_gl (void)
{
  if (!carom_system_may_use_opengl ())
    g_setenv ("GSK_RENDERER", "cairo", FALSE);

  /* Older GTKs load the driver even when asked to draw without it. */
  if (gtk_check_version (4, 14, 0) != NULL && g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

static gboolean
is_graphics_emulated (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return FALSE;

  gdk_gl_context_make_current (context);

  const char *name = (const char *) glGetString (GL_RENDERER);
  const gboolean is_emulated =
      name != NULL && (strstr (name, "llvmpipe") != NULL || strstr (name, "softpipe") != NULL);

  gdk_gl_context_clear_current ();
  return is_emulated;
}

void
carom_avoid_emulated_graphics (GdkDisplay *display)
{
  /* This is how GTK's inspector asks. It is too late to set the variable, since threads run. */
  if (g_getenv ("GSK_RENDERER") == NULL && is_graphics_emulated (display))
    g_object_set_data (G_OBJECT (display), "gsk-renderer", (gpointer) "cairo");
}

/* Left to choose, GTK puts text between pixels. Cairo then inks a row beyond the text's bounds,
 * which GTK 4.8 cuts off and GTK 4.22 fails to repaint. */
static void
on_realize (GtkWidget *window)
{
  GtkSettings *settings = gtk_widget_get_settings (window);

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window))))
    return;

  g_object_set (settings, "gtk-hint-font-metrics", TRUE, NULL);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), "gtk-font-rendering") != NULL)
    g_object_set (settings, "gtk-font-rendering", MANUAL_FONT_RENDERING, NULL);
}

void
carom_keep_text_on_pixels (GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realize), NULL);
}
