#include "ui/flight/flight-page.h"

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
#include "ui/common/side-words.h"
#include "ui/common/working-list.h"
#include "ui/common/zoom-controls.h"
#include "ui/flight/figure-menu.h"
#include "ui/flight/flight-bar.h"
#include "ui/flight/pad.h"
#include "ui/paint/flight-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromFlightPage
{
  CaromDebugPage parent_instance;

  GtkWidget *panes;
  GtkWidget *words;
  CaromCanvas *canvas;
  GtkWidget *invitation;
  GtkLabel *instructions;
  CaromOverlaySwitches *overlay_switches;
  CaromNarrator *narrator;
  CaromQuiz *quiz;
  GtkWidget *inspector;
  GtkDropDown *sprite_choice;
  GtkStringList *sprite_names;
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

/* A prediction's answer is hidden whatever the switches say, and then shown whatever they say. */
static CaromFlightOverlays
get_overlays (CaromFlightPage *self)
{
  const CaromFlightOverlays chosen = carom_overlay_switches_get (self->overlay_switches);

  if (is_hiding (self))
    return chosen & ~(CAROM_FLIGHT_VECTORS | CAROM_FLIGHT_BEARING | CAROM_FLIGHT_WRAP);
  if (carom_debugger_is_predicting (carom_panel_get_debugger (self)))
    return chosen | (self->picture.view.is_game ? CAROM_FLIGHT_BEARING : CAROM_FLIGHT_VECTORS);
  return chosen;
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromFlightPage *self = data;
  CaromFlightPicture picture = self->picture;

  picture.overlays = get_overlays (self);
  if (is_hiding (self))
    picture.selected = carom_flight_get_subject (&picture.view, picture.selected);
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

/* A lesson's step shows only the sums of its overlays. Elsewhere the present frame's are added. */
static CaromSumTopics
get_topics (CaromFlightPage *self)
{
  static const struct
  {
    CaromFlightOverlays overlay;
    CaromSumTopics topic;
  } pairs[] = {
    { CAROM_FLIGHT_VECTORS, CAROM_SUMS_MOTION },
    { CAROM_FLIGHT_WRAP, CAROM_SUMS_WRAP },
    { CAROM_FLIGHT_BOXES, CAROM_SUMS_CLASH | CAROM_SUMS_MISS },
    { CAROM_FLIGHT_GLIDES, CAROM_SUMS_GLIDE },
    { CAROM_FLIGHT_BEARING, CAROM_SUMS_BEARING },
  };
  CaromMode *mode = carom_widget_get_mode (GTK_WIDGET (self));
  gboolean has_all_tools = FALSE;
  CaromSumTopics topics = 0;

  g_object_get (mode, "all-tools", &has_all_tools, NULL);
  if (!carom_mode_is_guided (mode) || has_all_tools)
    topics = CAROM_SUMS_MOTION | CAROM_SUMS_GLIDE | CAROM_SUMS_BEARING | CAROM_SUMS_NEWS |
             CAROM_SUMS_MISS | CAROM_SUMS_FALLBACK;

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (get_overlays (self) & pairs[i].overlay)
      topics |= pairs[i].topic;
  return topics;
}

static void
show_sums (CaromFlightPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->sums)))
    return;

  g_autoptr (CaromWorking) working =
      is_hiding (self)
          ? carom_flight_work_givens (&self->picture.view)
          : carom_flight_work (&self->picture.view, self->picture.selected, get_topics (self));

  carom_working_list_show (self->sums, working, G_MAXUINT);
}

static void
show_overlays (CaromFlightPage *self)
{
  show_sums (self);
  gtk_widget_queue_draw (get_screen (self));
}

static void
follow_mode (CaromFlightPage *self)
{
  carom_side_words_arrange (
      (CaromSideWords){ self->panes, self->words, self->narrator, self->details },
      carom_widget_get_mode (GTK_WIDGET (self)));
  show_sums (self);
}

static void
on_mode_given (CaromFlightPage *self)
{
  g_signal_connect_object (carom_widget_get_mode (GTK_WIDGET (self)), "notify",
                           G_CALLBACK (follow_mode), self, G_CONNECT_SWAPPED);
  follow_mode (self);
}

static void
show_prediction (CaromFlightPage *self)
{
  const gboolean hides = is_hiding (self);
  g_auto (CaromPrompt) prompt = hides
                                    ? carom_flight_ask (&self->picture.view, self->picture.selected)
                                    : (CaromPrompt){ CAROM_PROMPT_NONE };
  const gboolean asks = prompt.kind != CAROM_PROMPT_NONE;

  carom_quiz_ask (self->quiz, &prompt);
  gtk_widget_set_visible (GTK_WIDGET (self->narrator), !asks);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self->inspector)), !hides);
  carom_action_enable (self->actions, "reveal", asks);
  carom_action_enable (self->actions, "conceal", self->is_revealed);
  show_overlays (self);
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
  gtk_label_set_label (self->instructions, is_game ? _ ("The arrow keys fly, and A fires.")
                                                   : _ ("The arrow keys turn and change speed."));
  gtk_widget_set_visible (self->solo, is_game);
  carom_pad_set_up (self->pad, get_screen (self), is_game);
}

/* Stepping to an event may select a bullet, which is soon spent. Where there is no list to choose
 * from, the page then tells of the ship again. */
static guint
get_selected (CaromFlightPage *self, CaromDebugger *debugger)
{
  const guint selected = carom_debugger_get_selected (debugger);
  const CaromSpriteView *sprite = &self->picture.view.sprites[selected];

  return sprite->kind == CAROM_SPRITE_BULLET && !sprite->is_in_play &&
                 !gtk_widget_get_mapped (GTK_WIDGET (self->sprite_choice))
             ? CAROM_SHIP_ACTOR
             : selected;
}

static gboolean
awaits_pilot (CaromDebugger *debugger)
{
  return carom_debugger_get_cursor (debugger)->moment.frame == 0 &&
         carom_debugger_get_activity (debugger) == CAROM_PAUSED &&
         !carom_debugger_is_replaying (debugger) && !carom_debugger_is_predicting (debugger);
}

static CaromNarration
narrate (CaromFlightPage *self, CaromDebugger *debugger, guint selected)
{
  const char *wait = carom_flight_explain_wait (&self->picture.view);

  return wait != NULL && carom_debugger_is_predicting (debugger)
             ? (CaromNarration){ CAROM_NO_LINE, .sentence = g_strdup (wait) }
             : carom_flight_narrate (carom_debugger_get_cursor (debugger), selected);
}

static void
carom_flight_page_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromFlightPage *self = CAROM_FLIGHT_PAGE (panel);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);

  if (!(change & (CAROM_CHANGE_MOMENT | CAROM_CHANGE_SELECTION | CAROM_CHANGE_ACTIVITY)))
    return;

  carom_flight_view_read (&self->picture.view, cursor);

  const guint selected = get_selected (self, debugger);
  g_auto (CaromNarration) narration = narrate (self, debugger, selected);

  self->picture.selected = selected;
  if (g_list_model_get_n_items (G_LIST_MODEL (self->sprite_names)) == 0)
    suit (self, cursor->simulation);

  const CaromPair subject = self->picture.view.sprites[selected].position;

  carom_canvas_set_subject (self->canvas, (CaromPoint){ subject.x, subject.y });
  gtk_drop_down_set_selected (self->sprite_choice, carom_debugger_get_selected (debugger));
  gtk_widget_set_visible (self->invitation, awaits_pilot (debugger));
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
  g_type_ensure (CAROM_TYPE_FIGURE_MENU);
  g_type_ensure (CAROM_TYPE_FLIGHT_BAR);
  g_type_ensure (CAROM_TYPE_INSPECTOR);
  g_type_ensure (CAROM_TYPE_LISTING);
  g_type_ensure (CAROM_TYPE_NARRATOR);
  g_type_ensure (CAROM_TYPE_NOTICES);
  g_type_ensure (CAROM_TYPE_OVERLAY_SWITCHES);
  g_type_ensure (CAROM_TYPE_PAD);
  g_type_ensure (CAROM_TYPE_TRANSPORT);
  g_type_ensure (CAROM_TYPE_WORKING_LIST);
  g_type_ensure (CAROM_TYPE_QUIZ);
  g_type_ensure (CAROM_TYPE_ZOOM_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("flight/flight-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, panes);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, words);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, instructions);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, overlay_switches);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, narrator);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, quiz);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, inspector);
  gtk_widget_class_bind_template_callback (widget_class, on_replied);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, sprite_choice);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, sprite_names);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, sums);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, details);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, listing);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, solo);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, pad);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightPage, transport);
  gtk_widget_class_bind_template_callback (widget_class, show_overlays);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_sprite_chosen);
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
  carom_canvas_set_world (self->canvas, CAROM_FLIGHT_WORLD);
  g_signal_connect (self, "notify::mode", G_CALLBACK (on_mode_given), NULL);
}
