#include "ui/flight/sounds.h"

#include "core/base/job.h"
#include "core/flight/view.h"
#include "ui/common/controls.h"
#include "ui/common/settings.h"
#include "ui/flight/speaker.h"

#include <glib/gi18n-lib.h>

struct _CaromSounds
{
  CaromPanel parent_instance;

  GtkToggleButton *mute;
  CaromJob opening;
  CaromSpeaker *speaker; /* NULL until it is open, and without a sound device. */
  CaromReadouts heard;
};

G_DEFINE_FINAL_TYPE (CaromSounds, carom_sounds, CAROM_TYPE_PANEL)

static guint sounded_signal;

static gboolean
is_audible (CaromSounds *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && !gtk_toggle_button_get_active (self->mute);
}

static void
play (CaromSounds *self, CaromSound sound)
{
  carom_speaker_play (self->speaker, sound);
  g_signal_emit (self, sounded_signal, 0);
}

static void
carom_sounds_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromSounds *self = CAROM_SOUNDS (panel);
  const gboolean has_played_on =
      carom_debugger_get_activity (debugger) == CAROM_PLAYING && !(change & CAROM_CHANGE_ACTIVITY);
  CaromFlightView view;

  if (!(change & CAROM_CHANGE_MOMENT))
    return;

  carom_flight_view_read (&view, carom_debugger_get_cursor (debugger));
  if (has_played_on && self->speaker != NULL)
    {
      if (view.readouts.shots > self->heard.shots)
        play (self, CAROM_SOUND_FIRE);
      if (view.readouts.score > self->heard.score)
        play (self, CAROM_SOUND_HIT);
    }
  self->heard = view.readouts;
}

static void
run_opening (gpointer work, GCancellable *cancellable)
{
  *(CaromSpeaker **) work = carom_speaker_open ();
}

static void
finish_opening (gpointer owner, gpointer work)
{
  CAROM_SOUNDS (owner)->speaker = g_steal_pointer ((CaromSpeaker **) work);
}

static void
free_opening (gpointer work)
{
  g_clear_pointer ((CaromSpeaker **) work, carom_speaker_close);
  g_free (work);
}

/* An open device mixes silence all the time, so it is held only while it might be heard. */
static void
open_or_close_speaker (CaromSounds *self)
{
  static const CaromJobKind opening = { run_opening, finish_opening, free_opening };

  carom_job_cancel (&self->opening);
  g_clear_pointer (&self->speaker, carom_speaker_close);
  if (is_audible (self))
    carom_job_start (&self->opening, &opening, self, g_new0 (CaromSpeaker *, 1));
}

static void
on_toggled (GtkToggleButton *mute)
{
  gtk_button_set_icon_name (GTK_BUTTON (mute), gtk_toggle_button_get_active (mute)
                                                   ? "audio-volume-muted-symbolic"
                                                   : "audio-volume-high-symbolic");
}

static void
carom_sounds_class_init (CaromSoundsClass *klass)
{
  CAROM_PANEL_CLASS (klass)->update = carom_sounds_update;
  sounded_signal = g_signal_new ("sounded", CAROM_TYPE_SOUNDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
carom_sounds_init (CaromSounds *self)
{
  self->mute =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "tooltip-text", _ ("Mute"), NULL);
  carom_set_accessible_name (self->mute, _ ("Mute"));
  g_signal_connect (self->mute, "toggled", G_CALLBACK (on_toggled), NULL);
  on_toggled (self->mute);
  g_settings_bind (carom_get_settings (), "muted", self->mute, "active",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect_swapped (self->mute, "toggled", G_CALLBACK (open_or_close_speaker), self);
  g_signal_connect_after (self, "map", G_CALLBACK (open_or_close_speaker), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (open_or_close_speaker), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->mute));
}
