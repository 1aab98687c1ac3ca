#include "ui/common/scrubber.h"

#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/paint/marks-painter.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define HEIGHT 40
#define PAGES 20

struct _CaromScrubber
{
  CaromPanel parent_instance;

  GtkWidget *marks;
  GtkRange *slider;
};

G_DEFINE_FINAL_TYPE (CaromScrubber, carom_scrubber, CAROM_TYPE_PANEL)

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromScrubber *self = data;
  GdkRectangle trough;
  CaromRect track;

  gtk_range_get_range_rect (self->slider, &trough);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->slider), self->marks, trough.x, trough.y,
                                    &track.x, &track.y);
  track.width = trough.width;
  track.height = trough.height;
  carom_paint_marks (pen, track, carom_panel_get_debugger (self));
}

static void
carom_scrubber_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromScrubber *self = CAROM_SCRUBBER (panel);
  const guint length = carom_chart_get_length (carom_debugger_get_chart (debugger));
  const guint frame = carom_scene_get_place (carom_debugger_get_scene (debugger)).moment.frame;

  gtk_adjustment_configure (gtk_range_get_adjustment (self->slider), frame, 0, length, 1,
                            (double) length / PAGES, 0);
  /* While predicting, the marks end at the present frame. */
  if (change & (CAROM_CHANGE_HISTORY | CAROM_CHANGE_BOOKMARKS) ||
      (change & CAROM_CHANGE_MOMENT && carom_debugger_is_predicting (debugger)))
    gtk_widget_queue_draw (self->marks);
}

static void
on_value_changed (CaromScrubber *self)
{
  if (!carom_panel_is_updating (self))
    carom_debugger_go_to (
        carom_panel_get_debugger (self),
        carom_moment_after_frame ((guint) round (gtk_range_get_value (self->slider))));
}

static void
carom_scrubber_class_init (CaromScrubberClass *klass)
{
  CAROM_PANEL_CLASS (klass)->update = carom_scrubber_update;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scrubber");
}

static void
carom_scrubber_init (CaromScrubber *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->marks = g_object_new (CAROM_TYPE_DRAWING, "content-height", HEIGHT, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  carom_drawing_set_paint_func (CAROM_DRAWING (self->marks), paint, self);

  self->slider = GTK_RANGE (gtk_scale_new (GTK_ORIENTATION_HORIZONTAL, NULL));
  gtk_range_set_round_digits (self->slider, 0);
  carom_set_accessible_name (self->slider, _ ("Timeline"));
  g_signal_connect_swapped (self->slider, "value-changed", G_CALLBACK (on_value_changed), self);

  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->marks);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->slider));
  adw_bin_set_child (ADW_BIN (self), overlay);
}
