#include "app/files/recovery.h"

#include "app/banner.h"
#include "app/busy-task.h"
#include "app/dialogs.h"
#include "app/homework/homework-window.h"
#include "app/window.h"
#include "core/base/error.h"
#include "core/formats/scene-file.h"
#include "core/lessons/lesson-file.h"

#include <glib/gi18n.h>

#define KEY "carom-recovery"

/* --- Recovering one draft --- */

typedef struct
{
  CaromRecoveryFile *draft;
  CaromWork work;
  CaromWorkspace *workspace;
  CaromLesson *lesson;
  CaromAnswers *answers;
  GError *error;
} Rescue;

static void
run_rescue (gpointer data, GCancellable *cancellable)
{
  Rescue *rescue = data;

  if (!carom_recovery_file_read (rescue->draft, &rescue->work, &rescue->error))
    return;

  if (rescue->work.kind == CAROM_WORK_SCENE)
    rescue->workspace = carom_workspace_parse (rescue->work.text, &rescue->error);
  else if (rescue->work.kind == CAROM_WORK_LESSON)
    rescue->lesson = carom_lesson_parse_unfinished (rescue->work.text, &rescue->error);
  else
    rescue->answers = carom_answers_parse (rescue->work.text, &rescue->error);

  if (rescue->error != NULL)
    carom_error_name_file (&rescue->error, carom_recovery_file_get_file (rescue->draft));
}

/* Recovering never replaces anything of the user's. */
static CaromWindow *
find_room (GtkWindow *window)
{
  if (CAROM_IS_WINDOW (window) && carom_window_is_unused (CAROM_WINDOW (window)))
    return CAROM_WINDOW (window);

  CaromWindow *other = carom_window_new (gtk_window_get_application (window));

  gtk_window_present (GTK_WINDOW (other));
  return other;
}

static void
finish_rescue (gpointer window, gpointer data)
{
  Rescue *rescue = data;
  GFile *file = rescue->work.file;

  if (rescue->error != NULL)
    carom_show_failure (window, _ ("Could Not Recover the Work"), rescue->error);
  else if (rescue->workspace != NULL)
    carom_document_recover (carom_window_get_document (find_room (window)), rescue->workspace, file,
                            rescue->draft);
  else if (rescue->lesson != NULL)
    carom_lessons_recover (carom_window_get_lessons (find_room (window)), rescue->lesson, file,
                           rescue->draft);
  else
    {
      CaromHomeworkWindow *homework =
          carom_homework_window_new (gtk_window_get_application (window));

      gtk_window_present (GTK_WINDOW (homework));
      carom_homework_window_recover (homework, g_steal_pointer (&rescue->answers), file,
                                     rescue->draft);
    }
}

static void
free_rescue (gpointer data)
{
  g_autofree Rescue *rescue = data;

  carom_recovery_file_unref (rescue->draft);
  carom_work_clear (&rescue->work);
  g_clear_object (&rescue->workspace);
  g_clear_pointer (&rescue->lesson, carom_lesson_unref);
  g_clear_pointer (&rescue->answers, carom_answers_free);
  g_clear_error (&rescue->error);
}

static void
recover (GtkWindow *window, CaromRecoveryFile *draft)
{
  static const CaromJobKind kind = { run_rescue, finish_rescue, free_rescue };
  const Rescue rescue = { carom_recovery_file_ref (draft) };
  g_autofree char *text =
      g_strdup_printf (_ ("Opening “%s”…"), carom_recovery_file_get_title (draft));

  carom_busy_task_start (window, text, &kind, window, g_memdup2 (&rescue, sizeof rescue));
}

/* --- Offering them, one at a time --- */

typedef struct
{
  GtkWindow *window;
  GPtrArray *drafts; /* The first is on offer. */
  GtkWidget *banner;
} Offers;

static void offer_next (Offers *offers);

static void
free_offers (gpointer data)
{
  g_autofree Offers *offers = data;

  g_signal_handlers_disconnect_by_data (offers->window, offers);
  g_clear_pointer (&offers->banner, carom_banner_dismiss);
  g_ptr_array_unref (offers->drafts);
}

static void
withdraw (Offers *offers)
{
  g_object_set_data (G_OBJECT (offers->window), KEY, NULL);
}

static void
on_recover (Offers *offers)
{
  g_autoptr (CaromRecoveryFile) draft = g_ptr_array_steal_index (offers->drafts, 0);

  recover (offers->window, draft);
  offer_next (offers);
}

static void
on_discard (Offers *offers)
{
  g_autoptr (CaromRecoveryFile) draft = g_ptr_array_steal_index (offers->drafts, 0);

  carom_recovery_file_discard (draft);
  offer_next (offers);
}

static void
offer_next (Offers *offers)
{
  if (offers->drafts->len == 0)
    {
      withdraw (offers);
      return;
    }

  const CaromRecoveryFile *draft = offers->drafts->pdata[0];
  g_autoptr (GDateTime) local = g_date_time_to_local (carom_recovery_file_get_time (draft));
  g_autofree char *time = g_date_time_format (local, "%x %R");
  /* Translators: the name of a scene, lesson or pupil, and then a date and time. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” had unsaved changes when Carom stopped (%s)."),
                                           carom_recovery_file_get_title (draft), time);

  g_clear_pointer (&offers->banner, carom_banner_dismiss);
  offers->banner = carom_banner_show (offers->window, text);
  gtk_widget_add_css_class (offers->banner, "off-stage");
  carom_banner_add_button (offers->banner, _ ("_Discard"), G_CALLBACK (on_discard), offers);
  carom_banner_add_button (offers->banner, _ ("_Not Now"), G_CALLBACK (withdraw), offers);
  gtk_widget_add_css_class (
      carom_banner_add_button (offers->banner, _ ("_Recover"), G_CALLBACK (on_recover), offers),
      "suggested-action");
}

static void
look_for_drafts (gpointer data)
{
  g_autoptr (GtkWidget) window = data;

  if (!gtk_widget_get_realized (window))
    return;

  Offers *offers = g_new (Offers, 1);

  *offers = (Offers){ GTK_WINDOW (window), carom_recovery_files_claim () };
  g_object_set_data_full (G_OBJECT (window), KEY, offers, free_offers);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (withdraw), offers);
  offer_next (offers);
}

static void
on_realize (GtkWindow *window)
{
  g_idle_add_once (look_for_drafts, g_object_ref (window));
}

void
carom_offer_recovery (GtkWindow *window)
{
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
}
