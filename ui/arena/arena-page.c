#include "ui/arena/arena-page.h"

#include "core/arena/story.h"
#include "core/arena/sums.h"
#include "core/predict/predict-arena.h"
#include "ui/arena/arena-bar.h"
#include "ui/arena/arena-editor.h"
#include "ui/common/actions.h"
#include "ui/common/breakpoint-list.h"
#include "ui/common/controls.h"
#include "ui/common/event-list.h"
#include "ui/common/inspector.h"
#include "ui/common/listing.h"
#include "ui/common/notices.h"
#include "ui/common/quiz.h"
#include "ui/common/side-words.h"
#include "ui/common/working-list.h"
#include "ui/common/zoom-controls.h"

#include <glib/gi18n-lib.h>

#define TOOL_ACTION "arena-tool"

static const struct
{
  const char *name;
  const char *hint;
} tools[] = {
  [CAROM_ARENA_TOOL_NONE] = { "", "" },
  [CAROM_ARENA_TOOL_MOVE] = { "move", N_ ("Drag anything, even during play.") },
  [CAROM_ARENA_TOOL_WALL] = { "wall", N_ ("Drag from one end to the other.") },
  [CAROM_ARENA_TOOL_BALL] = { "ball", N_ ("Press to place, and drag to aim.") },
  [CAROM_ARENA_TOOL_GUARD] = { "guard", N_ ("Press to place, and drag to aim.") },
};

static const char *const figure_actions[CAROM_N_ARENA_TESTS] = {
  [CAROM_ARENA_TEST_STEP] = "open-step",
  [CAROM_ARENA_TEST_CONE] = "open-cone",
  [CAROM_ARENA_TEST_SIGHT] = "open-sight",
};

struct _CaromArenaPage
{
  CaromDebugPage parent_instance;

  GtkWidget *top;
  CaromArenaBar *bar;
  CaromOverlaySwitches *overlay_switches;
  GtkWidget *panes;
  CaromCanvas *canvas;
  GtkWidget *words;
  CaromNarrator *narrator;
  CaromQuiz *quiz;
  GtkStack *details;
  CaromWorkingList *sums;
  CaromListing *listing;
  CaromTransport *transport;

  GActionMap *actions;
  CaromArenaEditor *editor;
  CaromArenaTool chosen_tool, tool; /* The mode may put another in place of the chosen one. */
};

G_DEFINE_FINAL_TYPE (CaromArenaPage, carom_arena_page, CAROM_TYPE_DEBUG_PAGE)

static GtkWidget *
get_screen (CaromArenaPage *self)
{
  return GTK_WIDGET (carom_canvas_get_drawing (self->canvas));
}

static CaromArenaAccount
read_account (CaromArenaPage *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);

  return carom_arena_account_read (carom_debugger_get_cursor (debugger),
                                   carom_debugger_get_selected (debugger));
}

static CaromArenaPicture
get_picture (CaromArenaPage *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  CaromArenaPicture picture = { read_account (self),
                                carom_overlay_switches_get (self->overlay_switches),
                                carom_debugger_get_activity (debugger) == CAROM_PLAYING };

  /* The question is about a bounce, and the path ahead would answer it. */
  if (carom_debugger_is_predicting (debugger))
    picture.overlays = (picture.overlays | CAROM_ARENA_BOUNCE) & ~CAROM_ARENA_PATH;
  return picture;
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromArenaPage *self = data;
  CaromArenaPicture picture = get_picture (self);

  picture.marks = carom_arena_editor_get_marks (self->editor);
  carom_paint_arena (pen, carom_canvas_get_viewport (self->canvas), &picture);
}

static void
paint_without_handles (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromArenaPage *self = data;
  const CaromArenaPicture picture = get_picture (self);

  carom_paint_arena (pen, carom_canvas_get_viewport (self->canvas), &picture);
}

static CaromArtwork *
export_arena (CaromPage *page, GError **error)
{
  return carom_canvas_export (CAROM_ARENA_PAGE (page)->canvas, paint_without_handles, page);
}

static const CaromPageExport exports[] = {
  { N_ ("Arena"), NC_ ("file name", "arena"), export_arena },
  { NULL },
};

/* Each overlay brings its sums, so a lesson's step can leave either out. */
static void
show_sums (CaromArenaPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->sums)))
    return;

  const CaromArenaPicture picture = get_picture (self);
  g_autoptr (CaromWorking) working = carom_arena_work (
      &picture.account, (picture.overlays & CAROM_ARENA_BOUNCE ? CAROM_ARENA_SUMS_BOUNCE : 0) |
                            (picture.overlays & CAROM_ARENA_SIGHT ? CAROM_ARENA_SUMS_LOOK : 0));

  carom_working_list_show (self->sums, working, G_MAXUINT);
}

static void
show_overlays (CaromArenaPage *self)
{
  show_sums (self);
  gtk_widget_queue_draw (get_screen (self));
}

/* --- Editing --- */

static void
show_marks (CaromArenaPage *self)
{
  const CaromArenaHandle chosen = carom_arena_editor_get_marks (self->editor).chosen;
  const char *hint = tools[self->tool].hint;

  if (carom_panel_get_debugger (self->bar) == NULL)
    return;

  carom_arena_bar_show (self->bar, chosen, *hint != '\0' ? _ (hint) : hint);
  carom_action_enable (self->actions, "remove", chosen.grip != CAROM_ARENA_GRIP_NONE);
  gtk_widget_queue_draw (get_screen (self));
}

/* Without the tools, a teacher who presents can still drag things, but a pupil in a step cannot. */
static void
follow_mode (CaromArenaPage *self)
{
  CaromMode *mode = carom_widget_get_mode (GTK_WIDGET (self));
  gboolean shows_drawing = FALSE;
  gboolean shows_settings = FALSE;

  g_object_get (mode, "shows-drawing", &shows_drawing, "shows-settings", &shows_settings, NULL);
  if (shows_drawing)
    self->tool = self->chosen_tool;
  else
    self->tool = carom_mode_is_guided (mode) && !carom_mode_is_presenting (mode)
                     ? CAROM_ARENA_TOOL_NONE
                     : CAROM_ARENA_TOOL_MOVE;

  gtk_widget_set_visible (self->top, shows_drawing || shows_settings);
  carom_action_enable (self->actions, TOOL_ACTION, shows_drawing);
  carom_arena_editor_set_tool (self->editor, self->tool);
  carom_side_words_arrange (
      (CaromSideWords){ self->panes, self->words, self->narrator, self->details }, mode);
}

static void
on_mode_given (CaromArenaPage *self)
{
  g_signal_connect_object (carom_widget_get_mode (GTK_WIDGET (self)), "notify",
                           G_CALLBACK (follow_mode), self, G_CONNECT_SWAPPED);
  follow_mode (self);
}

static void
on_tool (GSimpleAction *action, GVariant *name, gpointer data)
{
  CaromArenaPage *self = data;

  for (CaromArenaTool tool = CAROM_ARENA_TOOL_MOVE; tool < G_N_ELEMENTS (tools); tool++)
    if (g_str_equal (tools[tool].name, g_variant_get_string (name, NULL)))
      {
        self->chosen_tool = tool;
        g_simple_action_set_state (action, name);
      }
  follow_mode (self);
  gtk_widget_grab_focus (get_screen (self));
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_arena_editor_remove_chosen (CAROM_ARENA_PAGE (self)->editor);
}

static void
on_open_figure (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const CaromArenaAccount account = read_account (self);

  for (CaromArenaTest test = 0; test < CAROM_N_ARENA_TESTS; test++)
    if (g_str_equal (figure_actions[test], g_action_get_name (G_ACTION (action))))
      {
        g_autoptr (CaromFigure) figure = carom_arena_account_to_figure (&account, test);

        carom_page_ask_for_figure (self, figure);
      }
}

/* --- Predicting: the answer is the next sub-step --- */

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_debugger_step (carom_panel_get_debugger (self), CAROM_STRIDE_SUB_STEP, CAROM_FORWARD);
}

static void
on_conceal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_debugger_step (carom_panel_get_debugger (self), CAROM_STRIDE_SUB_STEP, CAROM_BACKWARD);
}

static void
on_replied (CaromArenaPage *self, const CaromReply *reply)
{
  const CaromArenaAccount account = read_account (self);
  g_autoptr (GError) error = NULL;
  const CaromMistake mistake = carom_arena_judge (&account, *reply, &error);

  carom_quiz_judge (self->quiz, mistake, error);
  if (mistake != CAROM_MISTAKE_NONE)
    return;

  on_reveal (NULL, NULL, self);
  carom_debugger_notify (carom_panel_get_debugger (self), carom_mistake_explain (mistake));
}

static void
show_prediction (CaromArenaPage *self, const CaromArenaAccount *account)
{
  const gboolean is_predicting = carom_debugger_is_predicting (carom_panel_get_debugger (self));
  g_auto (CaromPrompt) prompt =
      is_predicting ? carom_arena_ask (account) : (CaromPrompt){ CAROM_PROMPT_NONE };
  const gboolean asks = prompt.kind != CAROM_PROMPT_NONE;

  carom_quiz_ask (self->quiz, &prompt);
  gtk_widget_set_visible (GTK_WIDGET (self->narrator), !asks);
  carom_action_enable (self->actions, "reveal", asks);
  carom_action_enable (self->actions, "conceal",
                       is_predicting && account->line == CAROM_ARENA_LINE_BOUNCE);
}

static void
carom_arena_page_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromArenaPage *self = CAROM_ARENA_PAGE (panel);

  if (!(change & (CAROM_CHANGE_MOMENT | CAROM_CHANGE_SELECTION | CAROM_CHANGE_ACTIVITY)))
    return;

  const CaromArenaAccount account = read_account (self);
  g_auto (CaromNarration) narration = carom_arena_narrate (&account);

  if (account.ball != NULL)
    carom_canvas_set_subject (self->canvas, carom_lattice_point_to_world (account.ball->position));
  for (CaromArenaTest test = 0; test < CAROM_N_ARENA_TESTS; test++)
    carom_action_enable (self->actions, figure_actions[test],
                         carom_arena_account_has_test (&account, test));
  carom_narrator_tell (self->narrator, debugger, &narration);
  carom_listing_light (self->listing, narration.line);
  carom_arena_editor_update (self->editor, change);
  show_prediction (self, &account);
  show_marks (self);
  show_sums (self);
}

static void
carom_arena_page_finalize (GObject *object)
{
  g_object_unref (CAROM_ARENA_PAGE (object)->editor);

  G_OBJECT_CLASS (carom_arena_page_parent_class)->finalize (object);
}

static void
carom_arena_page_class_init (CaromArenaPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_arena_page_finalize;
  CAROM_PANEL_CLASS (klass)->update = carom_arena_page_update;
  CAROM_DEBUG_PAGE_CLASS (klass)->exports = exports;
  CAROM_DEBUG_PAGE_CLASS (klass)->run_export_label = N_ ("Frames as CSV…");

  g_type_ensure (CAROM_TYPE_ARENA_BAR);
  g_type_ensure (CAROM_TYPE_BREAKPOINT_LIST);
  g_type_ensure (CAROM_TYPE_CANVAS);
  g_type_ensure (CAROM_TYPE_EVENT_LIST);
  g_type_ensure (CAROM_TYPE_INSPECTOR);
  g_type_ensure (CAROM_TYPE_LISTING);
  g_type_ensure (CAROM_TYPE_NARRATOR);
  g_type_ensure (CAROM_TYPE_NOTICES);
  g_type_ensure (CAROM_TYPE_OVERLAY_SWITCHES);
  g_type_ensure (CAROM_TYPE_QUIZ);
  g_type_ensure (CAROM_TYPE_TRANSPORT);
  g_type_ensure (CAROM_TYPE_WORKING_LIST);
  g_type_ensure (CAROM_TYPE_ZOOM_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("arena/arena-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, top);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, bar);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, overlay_switches);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, panes);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, words);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, narrator);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, quiz);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, details);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, sums);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, listing);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaPage, transport);
  gtk_widget_class_bind_template_callback (widget_class, on_replied);
  gtk_widget_class_bind_template_callback (widget_class, show_overlays);
  gtk_widget_class_bind_template_callback (widget_class, show_sums);
}

static void
carom_arena_page_init (CaromArenaPage *self)
{
  static const GActionEntry entries[] = {
    { TOOL_ACTION, NULL, "s", "'move'", on_tool },
    { "remove", on_remove },
    { "reveal", on_reveal },
    { "conceal", on_conceal },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (carom_debug_page_set_widgets (
      CAROM_DEBUG_PAGE (self), (CaromDebugPageWidgets){ self->canvas, self->transport,
                                                        self->overlay_switches, self->details }));
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  for (CaromArenaTest test = 0; test < CAROM_N_ARENA_TESTS; test++)
    g_action_map_add_action_entries (
        self->actions, &(GActionEntry){ figure_actions[test], on_open_figure }, 1, self);

  self->chosen_tool = CAROM_ARENA_TOOL_MOVE;
  self->editor = carom_arena_editor_new (self->canvas);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (show_marks), self);
  carom_drawing_set_paint_func (carom_canvas_get_drawing (self->canvas), paint, self);
  carom_set_accessible_name (get_screen (self), _ ("Arena"));
  carom_set_accessible_description (
      get_screen (self),
      _ ("The arrow keys move a cursor, and End takes it to the next handle. Enter takes hold or lets go."));
  carom_canvas_set_world (self->canvas, CAROM_ARENA_WORLD);
  g_signal_connect (self, "notify::mode", G_CALLBACK (on_mode_given), NULL);
  g_signal_connect (self, "map", G_CALLBACK (show_marks), NULL);
}
