#include "ui/flight/sounds.h"

#include "core/flight/view.h"
#include "ui/common/controls.h"
#include "ui/common/settings.h"
#include "ui/flight/synth.h"

#include <glib/gi18n-lib.h>

/* How many sounds can be under way at once. */
#define N_VOICES 6

struct _CaromSounds
{
  CaromPanel parent_instance;

  GtkToggleButton *mute;
  char *paths[CAROM_N_SOUNDS];
  GtkMediaStream *voices[N_VOICES];
  guint n_played;
  CaromReadouts heard;
};

G_DEFINE_FINAL_TYPE (CaromSounds, carom_sounds, CAROM_TYPE_PANEL)

static guint sounded_signal;

/* Each time with a new stream, since one that has played a clip this short may not play again. */
static void
play (CaromSounds *self, CaromSound sound)
{
  GtkMediaStream **voice = &self->voices[self->n_played++ % N_VOICES];

  g_clear_object (voice);
  *voice = gtk_media_file_new_for_filename (self->paths[sound]);
  gtk_media_stream_play (*voice);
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

/* GTK plays files, and not bytes. */
static char *
store (CaromSound sound)
{
  g_autoptr (GString) wave = carom_sound_synthesize (sound);
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "carom", NULL);
  char *path = g_build_filename (folder, sound == CAROM_SOUND_FIRE ? "fire.wav" : "hit.wav", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, wave->str, (gssize) wave->len, NULL);
  return path;
}

static void
on_map (CaromSounds *self)
{
  if (self->paths[CAROM_SOUND_FIRE] != NULL)
    return;

  for (CaromSound sound = 0; sound < CAROM_N_SOUNDS; sound++)
    self->paths[sound] = store (sound);
  /* This starts the audio, which would otherwise stall the game at its first shot. */
  self->voices[0] = gtk_media_file_new_for_filename (self->paths[CAROM_SOUND_FIRE]);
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
    g_free (CAROM_SOUNDS (object)->paths[sound]);
  for (guint voice = 0; voice < N_VOICES; voice++)
    g_clear_object (&CAROM_SOUNDS (object)->voices[voice]);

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
  g_settings_bind (carom_get_settings (), "muted", self->mute, "active",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->mute));
}
