#include "app/recovery-banner.h"

#include "app/banner.h"
#include "app/opening.h"
#include "app/window.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *window;
  GPtrArray *copies; /* The first is on offer. */
  GtkWidget *banner;
} Offers;

static void offer_next (Offers *offers);

static void
withdraw (Offers *offers)
{
  g_signal_handlers_disconnect_by_data (offers->window, offers);
  g_clear_pointer (&offers->banner, carom_banner_dismiss);
  g_ptr_array_unref (offers->copies);
  g_free (offers);
}

static void
on_recover (Offers *offers)
{
  g_autoptr (CaromRecoveryFile) copy = g_ptr_array_steal_index (offers->copies, 0);

  carom_open_recovery_file (offers->window, copy);
  offer_next (offers);
}

static void
on_discard (Offers *offers)
{
  g_autoptr (CaromRecoveryFile) copy = g_ptr_array_steal_index (offers->copies, 0);

  carom_recovery_file_discard (copy);
  offer_next (offers);
}

static void
offer_next (Offers *offers)
{
  if (offers->copies->len == 0)
    {
      withdraw (offers);
      return;
    }

  const CaromRecoveryFile *copy = offers->copies->pdata[0];
  g_autoptr (GDateTime) local = g_date_time_to_local (carom_recovery_file_get_time (copy));
  g_autofree char *time = g_date_time_format (local, "%x %R");
  /* Translators: the name of a scene, lesson or pupil, and then a date and time. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” had unsaved changes when Carom stopped (%s)."),
                                           carom_recovery_file_get_work (copy)->title, time);

  g_clear_pointer (&offers->banner, carom_banner_dismiss);
  offers->banner = carom_banner_show (offers->window, text);
  if (CAROM_IS_WINDOW (offers->window))
    g_object_bind_property (carom_window_get_mode (CAROM_WINDOW (offers->window)), "windowed",
                            offers->banner, "visible", G_BINDING_SYNC_CREATE);
  carom_banner_add_button (offers->banner, _ ("_Discard"), G_CALLBACK (on_discard), offers);
  carom_banner_add_button (offers->banner, _ ("Not No_w"), G_CALLBACK (withdraw), offers);
  gtk_widget_add_css_class (
      carom_banner_add_button (offers->banner, _ ("Reco_ver"), G_CALLBACK (on_recover), offers),
      "suggested-action");
}

static void
look_for_copies (gpointer data)
{
  g_autoptr (GtkWidget) window = data;

  if (!gtk_widget_get_realized (window))
    return;

  Offers *offers = g_new (Offers, 1);

  *offers = (Offers){ GTK_WINDOW (window), carom_recovery_files_claim () };
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (withdraw), offers);
  offer_next (offers);
}

static void
on_realize (GtkWindow *window)
{
  g_idle_add_once (look_for_copies, g_object_ref (window));
}

void
carom_offer_recovery (GtkWindow *window)
{
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
}
