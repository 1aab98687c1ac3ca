#include "ui/common/notices.h"

#define NOTICE_SECONDS 4

/* The child is an AdwToastOverlay. */
struct _CaromNotices
{
  CaromPanel parent_instance;

  AdwToast *toast;
  gboolean is_listening;
};

G_DEFINE_FINAL_TYPE (CaromNotices, carom_notices, CAROM_TYPE_PANEL)

/* A new notice replaces the last, so that a held key does not queue them up. */
static void
on_notice (CaromNotices *self, const char *message)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, NULL);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout",
                                                  NOTICE_SECONDS, NULL));
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self))), self->toast);
}

static void
carom_notices_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromNotices *self = CAROM_NOTICES (panel);

  if (!self->is_listening)
    g_signal_connect_object (debugger, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  self->is_listening = TRUE;
}

static void
carom_notices_finalize (GObject *object)
{
  g_clear_weak_pointer (&CAROM_NOTICES (object)->toast);
  G_OBJECT_CLASS (carom_notices_parent_class)->finalize (object);
}

static void
carom_notices_class_init (CaromNoticesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_notices_finalize;
  CAROM_PANEL_CLASS (klass)->update = carom_notices_update;
}

static void
carom_notices_init (CaromNotices *self)
{
}
