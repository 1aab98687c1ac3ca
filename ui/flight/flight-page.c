#include "ui/flight/flight-page.h"

#include "core/flight/bearing.h"
#include "core/flight/story.h"
#include "core/flight/sums.h"
#include "core/predict/predict-flight.h"
#include "ui/common/actions.h"
#include "ui/common/breakpoint-list.h"
#include "ui/common/controls.h"
#include "ui/common/event-list.h"
#include "ui/common/inspector.h"
#include "ui/common/listing.h"
#include "ui/common/narrator.h"
#include "ui/common/notices.h"
#include "ui/common/overlay-switches.h"
#include "ui/common/quiz.h"
#include "ui/common/working-list.h"
#include "ui/flight/flight-bar.h"
#include "ui/flight/pad.h"
#include "ui/flight/sounds.h"
#include "ui/paint/flight-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromFlightPage
{
  CaromDebugPage parent_instance;

  CaromCanvas *canvas;
  GtkWidget *sounds;
  CaromOverlaySwitches *overlay_switches;
  CaromNarrator *narrator;
  CaromQuiz *quiz;
  GtkWidget *inspector;
  GtkDropDown *sprite_choice;
  GtkStringList *sprite_names;
  GtkWidget *figure_buttons;
  GtkStack *details;
  CaromWorkingList *sums;
  CaromListing *listing;
  GtkWidget *solo;
  CaromPad *pad;
  CaromTransport *transport;

  CaromFlightPicture picture;
  GActionMap *actions;
  gboolean is_revealed; /* Until the moment or the selection changes. */
};

G_DEFINE_FINAL_TYPE (CaromFlightPage, carom_flight_page, CAROM_TYPE_DEBUG_PAGE)

static GtkWidget *
get_screen (CaromFlightPage *self)
{
  return GTK_WIDGET (carom_canvas_get_drawing (self->canvas));
}

static gboolean
is_hiding (CaromFlightPage *self)
{
  return carom_debugger_is_predicting (carom_panel_get_debugger (self)) && !self->is_revealed;
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromFlightPage *self = data;

  self->picture.overlays = carom_overlay_switches_get (self->overlay_switches);

  CaromFlightPicture picture = self->picture;

  if (is_hiding (self))
    {
      picture.overlays &= ~(CAROM_FLIGHT_VECTORS | CAROM_FLIGHT_BEARING | CAROM_FLIGHT_WRAP);
      picture.selected = carom_flight_get_subject (&picture.view, picture.selected);
    }
  carom_paint_flight (pen, carom_canvas_get_viewport (self->canvas), &picture);
}

static CaromArtwork *
export_screen (CaromPage *page, GError **error)
{
  return carom_canvas_export (CAROM_FLIGHT_PAGE (page)->canvas, paint, page);
}

static const CaromPageExport exports[] = {
  { N_ ("Game Screen"), NC_ ("file name", "screen"), export_screen },
  { NULL },
};

static void
redraw (CaromFlightPage *self)
{
  gtk_widget_queue_draw (get_screen (self));
}

static void
on_clicked (CaromFlightPage *self, double x, double y)
{
  const guint actor = carom_flight_pick (
      &self->picture.view, carom_canvas_get_viewport (self->canvas), (CaromPoint){ x, y });

  if (actor != CAROM_NO_ACTOR)
    carom_debugger_select (carom_panel_get_debugger (self), actor);
}

static void
on_sprite_chosen (CaromFlightPage *self)
{
  if (!carom_panel_is_updating (self))
    carom_debugger_select (carom_panel_get_debugger (self),
                           gtk_drop_down_get_selected (self->sprite_choice));
}

static void
ask_for_figure (CaromFlightPage *self, CaromFigure *(*create) (const CaromBearing *) )
{
  const CaromBearing bearing = carom_bearing_find (&self->picture.view, self->picture.selected);
  g_autoptr (CaromFigure) figure = create (&bearing);

  carom_page_ask_for_figure (CAROM_PAGE (self), figure);
}

static void
on_open_heading (CaromFlightPage *self)
{
  ask_for_figure (self, carom_bearing_to_heading_figure);
}

static void
on_open_lor (CaromFlightPage *self)
{
  ask_for_figure (self, carom_bearing_to_lor_figure);
}

static void
show_sums (CaromFlightPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->sums)))
    return;

  g_autoptr (CaromWorking) working =
      is_hiding (self) ? carom_flight_work_givens (&self->picture.view)
                       : carom_flight_work (&self->picture.view, self->picture.selected);

  carom_working_list_show (self->sums, working, G_MAXUINT);
}

static void
show_prediction (CaromFlightPage *self)
{
  const gboolean hides = is_hiding (self);
  g_auto (CaromPrompt) prompt = hides
                                    ? carom_flight_ask (&self->picture.view, self->picture.selected)
                                    : (CaromPrompt){ CAROM_PROMPT_NONE };

  carom_quiz_ask (self->quiz, &prompt);
  gtk_widget_set_visible (GTK_WIDGET (self->narrator), !hides);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self->inspector)), !hides);
  carom_action_enable (self->actions, "reveal", hides);
  carom_action_enable (self->actions, "conceal", self->is_revealed);
  show_sums (self);
  redraw (self);
}

static void
reveal (CaromFlightPage *self)
{
  carom_debugger_pause (carom_panel_get_debugger (self));
  carom_debugger_select (carom_panel_get_debugger (self),
                         carom_flight_get_subject (&self->picture.view, self->picture.selected));
  self->is_revealed = TRUE;
  show_prediction (self);
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  reveal (self);
}

static void
on_conceal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CAROM_FLIGHT_PAGE (self)->is_revealed = FALSE;
  show_prediction (self);
}

static void
on_replied (CaromFlightPage *self, const CaromReply *reply)
{
  g_autoptr (GError) error = NULL;
  const CaromMistake mistake =
      carom_flight_judge (&self->picture.view, self->picture.selected, *reply, &error);

  carom_quiz_judge (self->quiz, mistake, error);
  if (mistake != CAROM_MISTAKE_NONE)
    return;

  reveal (self);
  carom_debugger_notify (carom_panel_get_debugger (self), carom_mistake_explain (mistake));
}

/* A page keeps to one kind of simulation. */
static void
suit (CaromFlightPage *self, CaromSimulation *simulation)
{
  const gboolean is_game = self->picture.view.is_game;

  for (guint actor = 0; actor < carom_simulation_get_n_actors (simulation); actor++)
    gtk_string_list_take (self->sprite_names, carom_simulation_name_actor (simulation, actor));
  gtk_widget_set_visible (GTK_WIDGET (self->sprite_choice), is_game);
  gtk_widget_set_visible (self->sounds, is_game);
  gtk_widget_set_visible (self->solo, is_game);
  carom_pad_set_up (self->pad, get_screen (self), is_game);
}

static void
carom_flight_page_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromFlightPage *self = CAROM_FLIGHT_PAGE (panel);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const guint selected = carom_debugger_get_selected (debugger);

  if (!(change & (CAROM_CHANGE_MOMENT | CAROM_CHANGE_SELECTION | CAROM_CHANGE_ACTIVITY)))
    return;

  g_auto (CaromNarration) narration = carom_flight_narrate (cursor, selected);

  carom_flight_view_read (&self->picture.view, cursor);
  self->picture.selected = selected;
  if (g_list_model_get_n_items (G_LIST_MODEL (self->sprite_names)) == 0)
    suit (self, cursor->simulation);

  const CaromPair subject = self->picture.view.sprites[selected].position;

  carom_canvas_set_subject (self->canvas, (CaromPoint){ subject.x, subject.y });
  gtk_drop_down_set_selected (self->sprite_choice, selected);
  gtk_widget_set_sensitive (self->figure_buttons,
                            carom_debugger_get_activity (debugger) == CAROM_PAUSED);
  carom_narrator_tell (self->narrator, debugger, &narration);
  carom_listing_light (self->listing, narration.line);
  self->is_revealed &= !(change & (CAROM_CHANGE_MOMENT | CAROM_CHANGE_SELECTION));
  show_prediction (self);
}

static void
carom_flight_page_class_init (CaromFlightPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_flight_page_update;
  CAROM_DEBUG_PAGE_CLASS (klass)->exports = exports;
  CAROM_DEBUG_PAGE_CLASS (klass)->run_export_label = N_ ("Frames as CSV…");

  g_type_ensure (CAROM_TYPE_BREAKPOINT_LIST);
  g_type_ensure (CAROM_TYPE_CANVAS);
  g_type_ensure (CAROM_TYPE_EVENT_LIST);
  g_type_ensure (CAROM_TYPE_FLIGHT_BAR);
  g_type_ensure (CAROM_TYPE_INSPECTOR);
  g_type_ensure (CAROM_TYPE_LISTING);
  g_type_ensure (CAROM_TYPE_NARRATOR);
  g_type_ensure (CAROM_TYPE_NOTICES);
  g_type_ensure (CAROM_TYPE_OVERLAY_SWITCHES);
  g_type_ensure (CAROM_TYPE_PAD);
  g_type_ensure (CAROM_TYPE_SOUNDS);
  g_type_ensure (CAROM_TYPE_TRANSPORT);
  g_type_ensure (CAROM_TYPE_WORKING_LIST);
  g_type_ensure (CAROM_TYPE_QUIZ);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("flight/flight-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, sounds);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, overlay_switches);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, narrator);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, quiz);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, inspector);
  gtk_widget_class_bind_template_callback (widget_class, on_replied);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, sprite_choice);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, sprite_names);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, figure_buttons);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, sums);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, details);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, listing);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, solo);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, pad);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, transport);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_sprite_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_open_heading);
  gtk_widget_class_bind_template_callback (widget_class, on_open_lor);
  gtk_widget_class_bind_template_callback (widget_class, show_sums);
}

static void
carom_flight_page_init (CaromFlightPage *self)
{
  static const GActionEntry entries[] = { { "reveal", on_reveal }, { "conceal", on_conceal } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (carom_debug_page_set_widgets (
      CAROM_DEBUG_PAGE (self), (CaromDebugPageWidgets){ self->canvas, self->transport,
                                                        self->overlay_switches, self->details }));
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  carom_drawing_set_paint_func (carom_canvas_get_drawing (self->canvas), paint, self);
  carom_set_accessible_name (get_screen (self), _ ("Game screen"));
  carom_canvas_set_world (self->canvas,
                          (CaromRect){ 0, 0, CAROM_SCREEN_WIDTH, CAROM_SCREEN_HEIGHT });
}
