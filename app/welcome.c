#include "app/welcome.h"

#include "app/banner.h"
#include "core/lessons/lesson-course.h"
#include "ui/common/controls.h"
#include "ui/common/settings.h"

#include <glib/gi18n.h>

#define KEY "shows-welcome"

static void
dismiss (GtkWidget *banner)
{
  carom_settings_remember (KEY, g_variant_new_boolean (FALSE));
  carom_banner_dismiss (banner);
}

static void
start_course (GtkWidget *banner)
{
  g_auto (GStrv) names = carom_course_list ();

  gtk_widget_activate_action (banner, "lessons.start", "s", names[0]);
}

void
carom_add_welcome (GtkWindow *window, CaromMode *mode)
{
  if (!g_settings_get_boolean (carom_get_settings (), KEY))
    return;

  GtkWidget *banner = carom_banner_show (
      window, _ ("Carom shows how games bounce, aim and collide, one step at a time."));
  GtkWidget *close = carom_icon_button_new ("window-close-symbolic", _ ("Dismiss"));

  gtk_widget_add_css_class (
      carom_banner_add_button (banner, _ ("Start the _Course"), G_CALLBACK (start_course), banner),
      "suggested-action");
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (dismiss), banner);
  gtk_widget_set_focus_on_click (close, FALSE);
  gtk_box_append (GTK_BOX (banner), close);

  g_object_bind_property (mode, "windowed", banner, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (mode, "notify::in-lesson", G_CALLBACK (dismiss), banner,
                           G_CONNECT_SWAPPED);
}
