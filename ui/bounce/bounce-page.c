#include "ui/bounce/bounce-page.h"

#include "core/bounce/edit/ghosts.h"
#include "core/bounce/story.h"
#include "core/predict/predict-collision.h"
#include "ui/bounce/ball-panel.h"
#include "ui/bounce/blame-list.h"
#include "ui/bounce/code-panel.h"
#include "ui/bounce/fate-bar.h"
#include "ui/bounce/maze-view.h"
#include "ui/bounce/rules-bar.h"
#include "ui/bounce/suggestions.h"
#include "ui/bounce/table-editor.h"
#include "ui/bounce/tool-options.h"
#include "ui/bounce/tool-palette.h"
#include "ui/common/actions.h"
#include "ui/common/breakpoint-list.h"
#include "ui/common/overlay-switches.h"
#include "ui/common/quiz.h"

#include "ui/common/event-list.h"
#include "ui/common/narrator.h"
#include "ui/common/notices.h"

#include <glib/gi18n-lib.h>

struct _CaromBouncePage
{
  CaromDebugPage parent_instance;

  GtkPaned *paned;
  CaromMazeView *maze_view;
  CaromOverlaySwitches *overlay_switches;
  GtkWidget *bar;
  GtkStack *bar_contents;
  GtkWidget *rules_bar;
  CaromToolOptions *tool_options;
  CaromToolPalette *tool_palette;
  GtkStack *summary;
  CaromFateBar *fate_bar;
  CaromNarrator *narrator;
  CaromQuiz *quiz;
  CaromSuggestions *suggestions;
  CaromBallPanel *ball_panel;
  GtkWidget *tabs;
  GtkStack *details;
  CaromTableEditor *table_editor;
  CaromCodePanel *code_panel;
  CaromBlameList *blame_list;
  CaromTransport *transport;

  GActionGroup *actions;

  CaromReadings *readings;
  CaromForecast *forecast;
  gconstpointer shown_fates; /* Only to compare. */
  CaromGhosts *ghosts;
  CaromCollisionGuess guess;
};

G_DEFINE_FINAL_TYPE (CaromBouncePage, carom_bounce_page, CAROM_TYPE_DEBUG_PAGE)

static const CaromBounceSetup *
get_setup (const CaromCursor *cursor)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (cursor->simulation));
}

static CaromTool
get_tool (CaromBouncePage *self)
{
  g_autoptr (GVariant) name = g_action_group_get_action_state (self->actions, "tool");

  return carom_tool_from_name (g_variant_get_string (name, NULL));
}

static gboolean
mode_has (CaromBouncePage *self, const char *property)
{
  gboolean is_set = FALSE;

  g_object_get (carom_widget_get_mode (GTK_WIDGET (self)), property, &is_set, NULL);
  return is_set;
}

static gboolean
is_map_shown (CaromBouncePage *self)
{
  return carom_action_is_on (self->actions, "fate-map") &&
         !carom_debugger_is_predicting (carom_panel_get_debugger (self));
}

/* A step that shows no masks in the maze may come before the one that explains them. */
static gboolean
hides_masks (CaromBouncePage *self)
{
  return mode_has (self, "guided") && !mode_has (self, "shows-settings") &&
         !(carom_overlay_switches_get (self->overlay_switches) & CAROM_OVERLAY_MASK);
}

static CaromFateMap
get_fate_map (CaromBouncePage *self, CaromWays ways)
{
  g_autoptr (GVariant) direction =
      g_action_group_get_action_state (self->actions, "fate-direction");

  return (CaromFateMap){ carom_forecast_get_fates (self->forecast),
                         carom_direction_fit (g_variant_get_int32 (direction), ways) };
}

static CaromNarration
narrate (const CaromReading *reading)
{
  if (reading != NULL)
    return carom_reading_narrate (reading);

  return (CaromNarration){
    CAROM_NO_LINE, .sentence = g_strdup (_ ("This scene has no balls. The Balls tool adds them."))
  };
}

static void
show_maze (CaromBouncePage *self, CaromDebugger *debugger, CaromFateMap map)
{
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const gboolean shows_future = !carom_debugger_is_predicting (debugger);
  const gboolean shows_fates = is_map_shown (self);
  const CaromMazePicture picture = {
    .balls.setup = get_setup (cursor),
    .balls.state = cursor->state,
    .balls.readings = self->readings,
    .balls.selected = carom_debugger_get_selected (debugger),
    .balls.overlays = carom_overlay_switches_get (self->overlay_switches),
    .balls.forecast = shows_fates ? self->forecast : NULL,
    .balls.hides_previews = !shows_future,
    .ghosts = shows_future ? carom_ghosts_get_cursor (self->ghosts) : NULL,
    .map = shows_fates ? map : (CaromFateMap){ NULL },
    .tool = get_tool (self),
    .brush = carom_tool_options_get_brush (self->tool_options),
  };

  carom_maze_view_show (self->maze_view, &picture);
}

/* A step that shows the map needs only the tabs with which to mend the rule. */
static void
offer_tabs (CaromBouncePage *self, gboolean offers_all)
{
  const gboolean has_program =
      get_setup (carom_debugger_get_cursor (carom_panel_get_debugger (self)))->rule != NULL;

  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->details)); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    gtk_stack_page_set_visible (gtk_stack_get_page (self->details, tab),
                                offers_all || CAROM_IS_TABLE_EDITOR (tab) ||
                                    CAROM_IS_BLAME_LIST (tab) ||
                                    (has_program && CAROM_IS_CODE_PANEL (tab)) ||
                                    tab == gtk_stack_get_visible_child (self->details));
}

/* What comes and goes takes the place of something else, so that the maze keeps its size. */
static void
arrange (CaromBouncePage *self)
{
  const CaromTool tool = get_tool (self);
  const gboolean shows_settings = mode_has (self, "shows-settings");
  const gboolean shows_tabs = shows_settings || is_map_shown (self);

  carom_tool_palette_show (self->tool_palette, tool);
  carom_tool_options_show (self->tool_options, tool);
  gtk_widget_set_visible (self->bar, shows_settings || mode_has (self, "shows-drawing"));
  gtk_stack_set_visible_child (self->bar_contents, tool == CAROM_TOOL_SELECT && shows_settings
                                                       ? self->rules_bar
                                                       : GTK_WIDGET (self->tool_options));
  gtk_stack_set_visible_child (self->summary, is_map_shown (self) ? GTK_WIDGET (self->fate_bar)
                                                                  : GTK_WIDGET (self->ball_panel));
  gtk_widget_set_visible (self->tabs, shows_tabs);
  offer_tabs (self, shows_settings || !shows_tabs);
  carom_table_editor_set_explained (self->table_editor, shows_tabs);
  carom_table_editor_keep_back (self->table_editor, hides_masks (self), mode_has (self, "guided"));
}

static void
show_prediction (CaromBouncePage *self, CaromDebugger *debugger)
{
  g_auto (CaromPrompt) prompt = carom_collision_ask (&self->guess, debugger);

  carom_quiz_ask (self->quiz, &prompt);
  gtk_widget_set_visible (GTK_WIDGET (self->narrator), prompt.kind == CAROM_PROMPT_NONE);
  carom_action_enable (G_ACTION_MAP (self->actions), "reveal", prompt.kind != CAROM_PROMPT_NONE);
  carom_action_enable (G_ACTION_MAP (self->actions), "conceal",
                       carom_collision_can_conceal (&self->guess, debugger));
  carom_action_enable (G_ACTION_MAP (self->actions), "fate-map",
                       !carom_debugger_is_predicting (debugger));
}

static void
show (CaromBouncePage *self, CaromDebugger *debugger)
{
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const gboolean shows_future = !carom_debugger_is_predicting (debugger);
  const CaromFateMap map =
      shows_future ? get_fate_map (self, get_setup (cursor)->ways) : (CaromFateMap){ NULL };
  const guint selected = carom_debugger_get_selected (debugger);
  const CaromReading *reading =
      selected != CAROM_NO_ACTOR ? carom_readings_get (self->readings, selected) : NULL;
  g_auto (CaromNarration) narration = narrate (reading);
  /* A lesson's question says for itself what to predict. */
  const gboolean invites = !shows_future && !mode_has (self, "asking");

  if (invites && get_setup (cursor)->rule != NULL)
    narration.aside = _ ("Predict has questions only for the built-in rule.");
  else if (invites && narration.aside == NULL && narration.severity != CAROM_SEVERITY_FAULT)
    narration.aside = _ ("Go on to the next collision, and predict what happens there.");
  self->shown_fates = carom_forecast_get_fates (self->forecast);
  show_maze (self, debugger, map);
  carom_ball_panel_show (self->ball_panel, get_setup (cursor)->maze, reading, hides_masks (self));
  if (is_map_shown (self))
    carom_fate_bar_show (self->fate_bar, self->forecast, map.direction, selected);
  carom_table_editor_show (self->table_editor, reading, map.fates, is_map_shown (self));
  carom_blame_list_show (self->blame_list, map);
  carom_suggestions_show (self->suggestions, reading,
                          shows_future ? carom_ghosts_get_parting (self->ghosts) : NULL);
  carom_narrator_tell (self->narrator, debugger, &narration);
  carom_code_panel_show (self->code_panel, reading, narration.line);
  show_prediction (self, debugger);
}

static void
refresh (CaromBouncePage *self)
{
  if (carom_panel_is_updating (self))
    return;

  arrange (self);
  show (self, carom_panel_get_debugger (self));
}

/* Under a slow program the fates take minutes, and only the map's bar shows their progress. */
static void
on_forecast_changed (CaromBouncePage *self)
{
  if (is_map_shown (self) || carom_forecast_get_fates (self->forecast) != self->shown_fates)
    refresh (self);
}

/* In a presentation the details keep to the width that large text needs, wherever the handle was.
 */
static void
forget_position (GtkPaned *paned)
{
  g_object_set (paned, "position-set", FALSE, NULL);
}

static void
follow_mode (CaromBouncePage *self)
{
  CaromMode *mode = carom_widget_get_mode (GTK_WIDGET (self));

  g_signal_connect_object (mode, "notify::presenting", G_CALLBACK (forget_position), self->paned,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "notify::shows-settings", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "notify::asking", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "notify::guided", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "notify::shows-drawing", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}

static void
on_tab_changed (CaromBouncePage *self)
{
  if (carom_panel_is_updating (self) ||
      gtk_stack_get_visible_child (self->details) != GTK_WIDGET (self->blame_list))
    return;

  carom_table_editor_start_warning (self->table_editor);
  refresh (self);
}

static void
on_action_changed (CaromBouncePage *self, const char *name)
{
  if (g_str_equal (name, "fate-map") && carom_action_is_on (self->actions, name))
    carom_table_editor_start_warning (self->table_editor);
  refresh (self);
}

/* A lesson's next step may have no palette with which to put a tool down. */
static void
start_afresh (CaromBouncePage *self)
{
  GAction *tool = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "tool");

  g_simple_action_set_state (G_SIMPLE_ACTION (tool), g_variant_new_string ("select"));
  carom_table_editor_start_afresh (self->table_editor);
  if (get_setup (carom_debugger_get_cursor (carom_panel_get_debugger (self)))->rule == NULL)
    return;

  /* A scene that has a program is about that program. */
  gtk_stack_page_set_visible (gtk_stack_get_page (self->details, GTK_WIDGET (self->code_panel)),
                              TRUE);
  gtk_stack_set_visible_child (self->details, GTK_WIDGET (self->code_panel));
}

static void
carom_bounce_page_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromBouncePage *self = CAROM_BOUNCE_PAGE (panel);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const CaromActivity activity = carom_debugger_get_activity (debugger);
  const gboolean has_paused = change & CAROM_CHANGE_ACTIVITY && activity == CAROM_PAUSED;

  if (activity == CAROM_PLAYING && change & CAROM_CHANGE_MOMENT &&
      !(change & CAROM_CHANGE_ACTIVITY))
    carom_readings_advance (self->readings, cursor->state, get_setup (cursor),
                            g_get_monotonic_time ());
  else if (change & CAROM_CHANGE_MOMENT || has_paused)
    carom_readings_set (self->readings, cursor->state, get_setup (cursor));
  else if (!(change & CAROM_CHANGE_SELECTION))
    return;

  if (change & CAROM_CHANGE_SCENE)
    start_afresh (self);
  if (activity != CAROM_PLAYING || change != CAROM_CHANGE_MOMENT)
    arrange (self);
  carom_collision_veil (&self->guess, debugger, self->readings);
  carom_forecast_follow (self->forecast, CAROM_BOUNCE (cursor->simulation),
                         carom_debugger_get_selected (debugger));
  carom_ghosts_follow (self->ghosts, cursor, change);
  show (self, debugger);
}

/* The focus moves first: a field that loses it may edit the scene, which show() must not see. */
static void
on_tool (GSimpleAction *action, GVariant *tool, gpointer data)
{
  CaromCanvas *canvas = carom_maze_view_get_canvas (CAROM_BOUNCE_PAGE (data)->maze_view);

  gtk_widget_grab_focus (GTK_WIDGET (carom_canvas_get_drawing (canvas)));
  g_simple_action_set_state (action, tool);
}

static void
on_edit_cell (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromBouncePage *self = data;
  CaromCell cell;

  g_variant_get (parameter, "(uu)", &cell.mask, &cell.from);
  gtk_stack_set_visible_child (self->details, GTK_WIDGET (self->table_editor));
  carom_table_editor_edit (self->table_editor, cell);
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_collision_reveal (&CAROM_BOUNCE_PAGE (self)->guess, carom_panel_get_debugger (self));
}

static void
on_conceal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_collision_conceal (&CAROM_BOUNCE_PAGE (self)->guess, carom_panel_get_debugger (self));
}

static void
on_replied (CaromBouncePage *self, const CaromReply *reply)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  g_autoptr (GError) error = NULL;
  const CaromMistake mistake = carom_collision_judge (&self->guess, debugger, *reply, &error);

  if (mistake == CAROM_MISTAKE_NONE)
    carom_collision_reveal (&self->guess, debugger);
  carom_quiz_judge (self->quiz, mistake, error);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->quiz)))
    carom_debugger_notify (debugger, carom_mistake_explain (mistake));
}

static void
on_dismiss_ghosts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_ghosts_dismiss (CAROM_BOUNCE_PAGE (self)->ghosts);
}

static void
on_hide_fates (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_change_action_state (CAROM_BOUNCE_PAGE (self)->actions, "fate-map",
                                      g_variant_new_boolean (FALSE));
}

static void
on_cancel_fates (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_forecast_cancel (CAROM_BOUNCE_PAGE (self)->forecast);
}

static void
on_resume_fates (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_forecast_resume (CAROM_BOUNCE_PAGE (self)->forecast);
}

static CaromArtwork *
export_maze (CaromPage *page, GError **error)
{
  return carom_maze_view_export (CAROM_BOUNCE_PAGE (page)->maze_view);
}

static CaromArtwork *
export_ball (CaromPage *page, GError **error)
{
  return carom_ball_panel_export_chain (CAROM_BOUNCE_PAGE (page)->ball_panel, error);
}

static CaromArtwork *
export_strip (CaromPage *page, GError **error)
{
  return carom_ball_panel_export_strip (CAROM_BOUNCE_PAGE (page)->ball_panel, error);
}

static CaromArtwork *
export_table (CaromPage *page, GError **error)
{
  return carom_table_editor_export (CAROM_BOUNCE_PAGE (page)->table_editor);
}

static const CaromPageExport exports[] = {
  { N_ ("Maze and Balls"), NC_ ("file name", "balls"), export_maze },
  { N_ ("Selected Ball"), NC_ ("file name", "ball"), export_ball },
  { N_ ("Collision Strip"), NC_ ("file name", "collision"), export_strip },
  { N_ ("Bounce Table"), NC_ ("file name", "table"), export_table },
  { NULL },
};

static void
carom_bounce_page_finalize (GObject *object)
{
  CaromBouncePage *self = CAROM_BOUNCE_PAGE (object);

  carom_readings_free (self->readings);
  g_object_unref (self->forecast);
  g_object_unref (self->ghosts);

  G_OBJECT_CLASS (carom_bounce_page_parent_class)->finalize (object);
}

static void
carom_bounce_page_class_init (CaromBouncePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_bounce_page_finalize;
  CAROM_PANEL_CLASS (klass)->update = carom_bounce_page_update;
  CAROM_DEBUG_PAGE_CLASS (klass)->exports = exports;
  CAROM_DEBUG_PAGE_CLASS (klass)->run_export_label = N_ ("Events as CSV…");

  g_type_ensure (CAROM_TYPE_BALL_PANEL);
  g_type_ensure (CAROM_TYPE_BLAME_LIST);
  g_type_ensure (CAROM_TYPE_BREAKPOINT_LIST);
  g_type_ensure (CAROM_TYPE_EVENT_LIST);
  g_type_ensure (CAROM_TYPE_FATE_BAR);
  g_type_ensure (CAROM_TYPE_CODE_PANEL);
  g_type_ensure (CAROM_TYPE_MAZE_VIEW);
  g_type_ensure (CAROM_TYPE_NARRATOR);
  g_type_ensure (CAROM_TYPE_NOTICES);
  g_type_ensure (CAROM_TYPE_SUGGESTIONS);
  g_type_ensure (CAROM_TYPE_OVERLAY_SWITCHES);
  g_type_ensure (CAROM_TYPE_RULES_BAR);
  g_type_ensure (CAROM_TYPE_TABLE_EDITOR);
  g_type_ensure (CAROM_TYPE_TOOL_OPTIONS);
  g_type_ensure (CAROM_TYPE_TOOL_PALETTE);
  g_type_ensure (CAROM_TYPE_TRANSPORT);
  g_type_ensure (CAROM_TYPE_QUIZ);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/bounce-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, maze_view);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, overlay_switches);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, bar);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, bar_contents);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, rules_bar);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, tool_options);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, tool_palette);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, summary);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, tabs);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, fate_bar);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, narrator);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, quiz);
  gtk_widget_class_bind_template_callback (widget_class, on_replied);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, suggestions);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, ball_panel);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, details);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, table_editor);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, code_panel);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, blame_list);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, transport);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, follow_mode);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, paned);
}

static void
carom_bounce_page_init (CaromBouncePage *self)
{
  static const GActionEntry entries[] = {
    { "tool", NULL, "s", "'select'", on_tool },
    { "fate-map", .state = "false" },
    { "fate-direction", NULL, "i", "0" },
    { "hide-fates", on_hide_fates },
    { "cancel-fates", on_cancel_fates },
    { "resume-fates", on_resume_fates },
    { "dismiss-ghosts", on_dismiss_ghosts },
    { "edit-cell", on_edit_cell, "(uu)" },
    { "reveal", on_reveal },
    { "conceal", on_conceal },
  };

  self->readings = carom_readings_new ();
  self->forecast = carom_forecast_new ();
  self->ghosts = carom_ghosts_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "bounce");
  carom_narrator_add_offer (self->narrator, GTK_WIDGET (self->suggestions));

  self->actions = carom_debug_page_set_widgets (
      CAROM_DEBUG_PAGE (self),
      (CaromDebugPageWidgets){ carom_maze_view_get_canvas (self->maze_view), self->transport,
                               self->overlay_switches, self->details });
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_object (self->actions, "action-state-changed", G_CALLBACK (on_action_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->forecast, "changed", G_CALLBACK (on_forecast_changed), self);
  g_signal_connect_swapped (self->ghosts, "changed", G_CALLBACK (refresh), self);
}
