#include "ui/common/side-words.h"

#include "ui/common/controls.h"

/* The game's screen is nearly square, so the words go beside it. But a 4:3 projector has no width
 * to spare, so unless a lesson or the user wants the details, one sentence goes under it. */
void
carom_side_words_arrange (CaromSideWords page, CaromMode *mode)
{
  gboolean is_narrow = FALSE;
  gboolean shows_settings = FALSE;

  g_object_get (mode, "narrow", &is_narrow, "shows-settings", &shows_settings, NULL);

  const gboolean is_beside = !carom_mode_is_presenting (mode) || !is_narrow ||
                             carom_mode_is_in_lesson (mode) || shows_settings;
  const GtkOrientation across = is_beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  const GtkOrientation along = is_beside ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  if (gtk_orientable_get_orientation (GTK_ORIENTABLE (page.panes)) != across)
    g_object_set (page.panes, "orientation", across, "position-set", FALSE, NULL);
  g_object_set (page.words, "orientation", along, NULL);
  carom_narrator_set_orientation (page.narrator, along);
  carom_widget_set_css_class (page.words, "beside", is_beside);
  gtk_widget_set_visible (GTK_WIDGET (page.details), is_beside);
}
