#include "app/files/autosave.h"

#include "app/banner.h"
#include "core/base/job.h"

#include <glib/gi18n.h>

#define DELAY_MILLISECONDS 1000

struct _CaromAutosave
{
  GObject parent_instance;

  GtkWindow *window; /* NULL once it has closed. */
  CaromDescribeFunc describe;
  gpointer owner;

  CaromRecoveryFile *copy;
  guint timer;
  CaromJob writing;
  gboolean has_warned;
  GtkWidget *warning;
};

G_DEFINE_FINAL_TYPE (CaromAutosave, carom_autosave, G_TYPE_OBJECT)

typedef struct
{
  CaromRecoveryFile *copy;
  CaromWork work;
  GError *error;
} Writing;

static void
dismiss_warning (CaromAutosave *self)
{
  g_clear_pointer (&self->warning, carom_banner_dismiss);
}

/* Only once until it has worked again, since every further edit will fail in the same way. */
static void
warn (CaromAutosave *self, const GError *error)
{
  if (self->has_warned)
    return;

  g_autofree char *text =
      g_strdup_printf (_ ("Save soon, as Carom cannot keep a copy to recover: %s"), error->message);

  self->has_warned = TRUE;
  self->warning = carom_banner_show (self->window, text);
  carom_banner_add_button (self->warning, _ ("_Close"), G_CALLBACK (dismiss_warning), self);
}

static void
run_writing (gpointer data, GCancellable *cancellable)
{
  Writing *writing = data;

  carom_recovery_file_write (writing->copy, &writing->work, &writing->error);
}

static void
finish_writing (gpointer self, gpointer data)
{
  const Writing *writing = data;

  if (writing->error != NULL)
    {
      warn (self, writing->error);
      return;
    }

  CAROM_AUTOSAVE (self)->has_warned = FALSE;
  dismiss_warning (self);
}

static void
free_writing (gpointer data)
{
  g_autofree Writing *writing = data;

  carom_recovery_file_unref (writing->copy);
  carom_work_clear (&writing->work);
  g_clear_error (&writing->error);
}

/* Takes what is in @work. */
static void
keep (CaromAutosave *self, CaromWork *work)
{
  static const CaromJobKind kind = { run_writing, finish_writing, free_writing };
  g_autoptr (GError) error = NULL;

  if (self->copy == NULL)
    self->copy = carom_recovery_file_new (&error);
  if (self->copy == NULL)
    {
      warn (self, error);
      return;
    }

  const Writing writing = { carom_recovery_file_ref (self->copy), *work };

  *work = (CaromWork){ 0 };
  carom_job_start (&self->writing, &kind, self, g_memdup2 (&writing, sizeof writing));
}

static gboolean
on_due (gpointer data)
{
  CaromAutosave *self = data;
  g_auto (CaromWork) work = { 0 };

  /* Else the older text might land last. */
  if (carom_job_is_running (&self->writing))
    return G_SOURCE_CONTINUE;

  self->timer = 0;
  self->describe (self->owner, &work);
  keep (self, &work);
  return G_SOURCE_REMOVE;
}

void
carom_autosave_touch (CaromAutosave *self)
{
  if (self->timer == 0 && self->window != NULL)
    self->timer = g_timeout_add (DELAY_MILLISECONDS, on_due, self);
}

void
carom_autosave_forget (CaromAutosave *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  carom_job_cancel (&self->writing);
  if (self->copy != NULL)
    carom_recovery_file_discard (self->copy);
  g_clear_pointer (&self->copy, carom_recovery_file_unref);
}

void
carom_autosave_adopt (CaromAutosave *self, CaromRecoveryFile *copy)
{
  carom_autosave_forget (self);
  self->copy = carom_recovery_file_ref (copy);
}

/* A window closes only once the user has saved or discarded its work. */
static void
on_closed (CaromAutosave *self)
{
  carom_autosave_forget (self);
  self->window = NULL;
}

static void
carom_autosave_finalize (GObject *object)
{
  carom_autosave_forget (CAROM_AUTOSAVE (object));

  G_OBJECT_CLASS (carom_autosave_parent_class)->finalize (object);
}

static void
carom_autosave_class_init (CaromAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_autosave_finalize;
}

static void
carom_autosave_init (CaromAutosave *self)
{
}

CaromAutosave *
carom_autosave_new (GtkWindow *window, CaromDescribeFunc describe, gpointer owner)
{
  CaromAutosave *self = g_object_new (CAROM_TYPE_AUTOSAVE, NULL);

  self->window = window;
  self->describe = describe;
  self->owner = owner;
  g_signal_connect_object (window, "unrealize", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
  return self;
}
