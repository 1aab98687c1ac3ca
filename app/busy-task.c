#include "app/busy-task.h"

#include "app/banner.h"
#include "ui/common/controls.h"

#include <glib/gi18n.h>

#define KEY "carom-errand"

/* Also how long an errand may take unseen. */
#define PULSE_MILLISECONDS 150

typedef struct
{
  GtkWindow *window;
  GApplication *application;
  char *text;
  CaromJob job;
  guint timer;
  GtkWidget *banner;
  GtkProgressBar *bar;
} Errand;

/* This outlives a cancelled errand, until the thread is done with it. */
typedef struct
{
  const CaromJobKind *kind;
  gpointer owner;
  gpointer work;
} Order;

static void
end (Errand *errand)
{
  g_object_set_data (G_OBJECT (errand->window), KEY, NULL);
}

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  g_signal_handlers_disconnect_by_data (errand->window, errand);
  carom_job_cancel (&errand->job);
  g_source_remove (errand->timer);
  g_clear_pointer (&errand->banner, carom_banner_dismiss);
  g_application_unmark_busy (errand->application);
  g_free (errand->text);
  g_free (errand);
}

static gboolean
pulse (gpointer data)
{
  Errand *errand = data;

  if (errand->banner == NULL)
    {
      errand->banner = carom_banner_show (errand->window, errand->text);
      errand->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
      carom_set_accessible_name (errand->bar, errand->text);
      gtk_box_append (GTK_BOX (errand->banner), GTK_WIDGET (errand->bar));
      carom_banner_add_button (errand->banner, _ ("_Cancel"), G_CALLBACK (end), errand);
    }
  gtk_progress_bar_pulse (errand->bar);
  return G_SOURCE_CONTINUE;
}

static void
run (gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  order->kind->run (order->work, cancellable);
}

static void
finish (gpointer errand, gpointer data)
{
  const Order *order = data;

  end (errand);
  order->kind->finish (order->owner, order->work);
}

static void
free_order (gpointer data)
{
  g_autofree Order *order = data;

  order->kind->free (order->work);
}

void
carom_busy_task_start (GtkWindow *window, const char *text, const CaromJobKind *kind,
                       gpointer owner, gpointer work)
{
  static const CaromJobKind order_kind = { run, finish, free_order };
  const Order order = { kind, owner, work };
  Errand *errand = g_new (Errand, 1);

  *errand = (Errand){ window, g_application_get_default (), g_strdup (text) };
  errand->timer = g_timeout_add (PULSE_MILLISECONDS, pulse, errand);
  g_application_mark_busy (errand->application);
  g_object_set_data_full (G_OBJECT (window), KEY, errand, free_errand);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (end), errand);
  carom_job_start (&errand->job, &order_kind, errand, g_memdup2 (&order, sizeof order));
}
