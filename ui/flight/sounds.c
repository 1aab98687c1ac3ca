#include "ui/flight/sounds.h"

#include "core/flight/view.h"
#include "ui/common/controls.h"
#include "ui/flight/synth.h"

#include <glib/gi18n-lib.h>

/* A stream takes longer to play again than the time between two shots, so they take turns. */
#define N_VOICES 3

struct _CaromSounds
{
  CaromPanel parent_instance;

  GtkToggleButton *mute;
  GtkMediaStream *streams[CAROM_N_SOUNDS][N_VOICES];
  guint n_played[CAROM_N_SOUNDS];
  CaromReadouts heard;
};

G_DEFINE_FINAL_TYPE (CaromSounds, carom_sounds, CAROM_TYPE_PANEL)

static guint sounded_signal;

static void
play (CaromSounds *self, CaromSound sound)
{
  GtkMediaStream *stream = self->streams[sound][self->n_played[sound]++ % N_VOICES];

  /* In a busy window a stream may not yet have heard that it ended. */
  gtk_media_stream_pause (stream);
  gtk_media_stream_play (stream);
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
  if (has_played_on && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !gtk_toggle_button_get_active (self->mute))
    {
      if (view.readouts.shots > self->heard.shots)
        play (self, CAROM_SOUND_FIRE);
      if (view.readouts.score > self->heard.score)
        play (self, CAROM_SOUND_HIT);
    }
  self->heard = view.readouts;
}

/* By way of a file, since GTK can play a resource only once. */
static void
load (CaromSounds *self, CaromSound sound)
{
  g_autoptr (GString) wave = carom_sound_synthesize (sound);
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "carom", NULL);
  g_autofree char *path =
      g_build_filename (folder, sound == CAROM_SOUND_FIRE ? "fire.wav" : "hit.wav", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, wave->str, (gssize) wave->len, NULL);
  for (guint voice = 0; voice < N_VOICES; voice++)
    self->streams[sound][voice] = gtk_media_file_new_for_filename (path);
}

/* Now, since starting the audio would stall the game at its first shot. */
static void
on_map (CaromSounds *self)
{
  for (CaromSound sound = 0; sound < CAROM_N_SOUNDS; sound++)
    if (self->streams[sound][0] == NULL)
      load (self, sound);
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
  for (CaromSound sound = 0; sound < CAROM_N_SOUNDS; sound++)
    for (guint voice = 0; voice < N_VOICES; voice++)
      g_clear_object (&CAROM_SOUNDS (object)->streams[sound][voice]);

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
