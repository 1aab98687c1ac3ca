#include "app/keeper.h"

#include "app/banner.h"
#include "core/edit/job.h"

#include <glib/gi18n.h>

#define DELAY_MILLISECONDS 1000

struct _CaromKeeper
{
  GObject parent_instance;

  GtkWindow *window; /* NULL once it has closed. */
  CaromDescribeFunc describe;
  gpointer owner;

  CaromDraft *draft;
  guint timer;
  CaromJob writing;
  gboolean has_warned;
  GtkWidget *warning;
};

G_DEFINE_FINAL_TYPE (CaromKeeper, carom_keeper, G_TYPE_OBJECT)

typedef struct
{
  CaromDraft *draft;
  CaromWork work;
  GError *error;
} Writing;

static void
dismiss_warning (CaromKeeper *self)
{
  g_clear_pointer (&self->warning, carom_banner_dismiss);
}

/* Only once, since every further edit will fail in the same way. */
static void
warn (CaromKeeper *self, const GError *error)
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

  carom_draft_write (writing->draft, &writing->work, &writing->error);
}

static void
finish_writing (gpointer self, gpointer data)
{
  const Writing *writing = data;

  if (writing->error != NULL)
    warn (self, writing->error);
  else
    dismiss_warning (self);
}

static void
free_writing (gpointer data)
{
  g_autofree Writing *writing = data;

  carom_draft_unref (writing->draft);
  carom_work_clear (&writing->work);
  g_clear_error (&writing->error);
}

/* Takes what is in @work. */
static void
keep (CaromKeeper *self, CaromWork *work)
{
  static const CaromJobKind kind = { run_writing, finish_writing, free_writing };
  g_autoptr (GError) error = NULL;

  if (self->draft == NULL)
    self->draft = carom_draft_new (&error);
  if (self->draft == NULL)
    {
      warn (self, error);
      return;
    }

  const Writing writing = { carom_draft_ref (self->draft), *work };

  *work = (CaromWork){ 0 };
  carom_job_start (&self->writing, &kind, self, g_memdup2 (&writing, sizeof writing));
}

static gboolean
on_due (gpointer data)
{
  CaromKeeper *self = data;
  g_auto (CaromWork) work = { 0 };

  /* Else the older text might land last. */
  if (carom_job_is_running (&self->writing))
    return G_SOURCE_CONTINUE;

  self->timer = 0;
  self->describe (self->owner, &work);
  if (work.text != NULL)
    keep (self, &work);
  else
    carom_keeper_forget (self);
  return G_SOURCE_REMOVE;
}

void
carom_keeper_touch (CaromKeeper *self)
{
  if (self->timer == 0 && self->window != NULL)
    self->timer = g_timeout_add (DELAY_MILLISECONDS, on_due, self);
}

void
carom_keeper_forget (CaromKeeper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  carom_job_cancel (&self->writing);
  if (self->draft != NULL)
    carom_draft_discard (self->draft);
  g_clear_pointer (&self->draft, carom_draft_unref);
}

void
carom_keeper_adopt (CaromKeeper *self, CaromDraft *draft)
{
  carom_keeper_forget (self);
  self->draft = carom_draft_ref (draft);
}

/* A window closes only once the user has saved or discarded its work. */
static void
on_closed (CaromKeeper *self)
{
  carom_keeper_forget (self);
  self->window = NULL;
}

static void
carom_keeper_finalize (GObject *object)
{
  carom_keeper_forget (CAROM_KEEPER (object));

  G_OBJECT_CLASS (carom_keeper_parent_class)->finalize (object);
}

static void
carom_keeper_class_init (CaromKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_keeper_finalize;
}

static void
carom_keeper_init (CaromKeeper *self)
{
}

CaromKeeper *
carom_keeper_new (GtkWindow *window, CaromDescribeFunc describe, gpointer owner)
{
  CaromKeeper *self = g_object_new (CAROM_TYPE_KEEPER, NULL);

  self->window = window;
  self->describe = describe;
  self->owner = owner;
  g_signal_connect_object (window, "unrealize", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
  return self;
}
