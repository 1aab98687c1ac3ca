#include "ui/flight/sounds.h"

#include "core/flight/view.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  SOUND_FIRE,
  SOUND_HIT,
  N_SOUNDS,
} Sound;

struct _CaromSounds
{
  CaromPanel parent_instance;

  GtkToggleButton *mute;
  GtkMediaStream *streams[N_SOUNDS];
  CaromReadouts heard;
};

G_DEFINE_FINAL_TYPE (CaromSounds, carom_sounds, CAROM_TYPE_PANEL)

static guint sounded_signal;

static void
play (CaromSounds *self, Sound sound)
{
  GtkMediaStream *stream = self->streams[sound];

  g_signal_emit (self, sounded_signal, 0);
  if (gtk_media_stream_get_error (stream) != NULL)
    return;

  if (gtk_media_stream_is_seekable (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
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
  if (has_played_on && self->streams[SOUND_FIRE] != NULL &&
      !gtk_toggle_button_get_active (self->mute))
    {
      if (view.readouts.shots > self->heard.shots)
        play (self, SOUND_FIRE);
      if (view.readouts.score > self->heard.score)
        play (self, SOUND_HIT);
    }
  self->heard = view.readouts;
}

/* Now, since starting the audio would stall the game at its first shot. */
static void
on_map (CaromSounds *self)
{
  if (self->streams[SOUND_FIRE] != NULL)
    return;

  self->streams[SOUND_FIRE] = gtk_media_file_new_for_resource (CAROM_RESOURCE ("sounds/fire.wav"));
  self->streams[SOUND_HIT] = gtk_media_file_new_for_resource (CAROM_RESOURCE ("sounds/hit.wav"));
}

static void
on_toggled (GtkToggleButton *mute)
{
  gtk_button_set_icon_name (GTK_BUTTON (mute), gtk_toggle_button_get_active (mute)
                                                   ? "audio-volume-muted-symbolic"
                                                   : "audio-volume-high-symbolic");
}

static void
carom_sounds_finalize (GObject *object)
{
  for (Sound sound = 0; sound < N_SOUNDS; sound++)
    g_clear_object (&CAROM_SOUNDS (object)->streams[sound]);

  G_OBJECT_CLASS (carom_sounds_parent_class)->finalize (object);
}

static void
carom_sounds_class_init (CaromSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_sounds_finalize;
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
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->mute));
}
