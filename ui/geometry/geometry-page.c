#include "ui/geometry/geometry-page.h"

#include "core/figures/comparison.h"
#include "core/figures/presets.h"
#include "core/predict/predict-figure.h"
#include "ui/common/actions.h"
#include "ui/common/controls.h"
#include "ui/common/fit-bin.h"
#include "ui/common/page.h"
#include "ui/common/quiz.h"
#include "ui/common/working-list.h"
#include "ui/geometry/figure-bar.h"
#include "ui/geometry/figure-code.h"
#include "ui/geometry/figure-view.h"
#include "ui/geometry/machine-panel.h"
#include "ui/geometry/reason-bar.h"
#include "ui/geometry/value-grid.h"

#include <glib/gi18n-lib.h>

struct _CaromGeometryPage
{
  CaromModeBin parent_instance;

  CaromFigureBar *figure_bar;
  GtkLabel *purpose;
  GtkCheckButton *signs_differ;
  GtkLabel *progress;
  CaromFigureView *view;
  CaromValueGrid *values;
  GtkRevealer *values_revealer;
  GtkStack *details;
  CaromWorkingList *working_list;
  GtkWidget *why;
  CaromReasonBar *reason_bar;
  CaromWorkingList *reason_list;
  CaromFigureCode *figure_code;
  CaromMachinePanel *machine_panel;
  GtkWidget *working_tools;
  GtkLabel *verdict;
  GtkLabel *short_cut;
  GtkLabel *legend;
  GtkWidget *verdicts;
  CaromQuiz *quiz;

  CaromFigureStore *figures;
  GActionMap *actions;
  const CaromReason *reason; /* The one whose steps are staged, or NULL for the working's. */
  guint stage;
  gboolean is_predicting;
  gboolean was_predicted; /* The verdict, rightly. */
  int preset;             /* The last one chosen. */
  guint n_stages;         /* The steps of the working, and the verdict. */
};

static void carom_geometry_page_iface_init (CaromPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CaromGeometryPage, carom_geometry_page, CAROM_TYPE_MODE_BIN,
                               G_IMPLEMENT_INTERFACE (CAROM_TYPE_PAGE,
                                                      carom_geometry_page_iface_init))

static gboolean
shows_machines (const CaromGeometryPage *self)
{
  return gtk_stack_get_visible_child (self->details) == GTK_WIDGET (self->machine_panel);
}

static gboolean
shows_code (const CaromGeometryPage *self)
{
  return gtk_stack_get_visible_child (self->details) == GTK_WIDGET (self->figure_code);
}

static gboolean
shows_why (const CaromGeometryPage *self)
{
  return gtk_stack_get_visible_child (self->details) == self->why;
}

/* Its values and its shading would give a hidden answer away. */
static gboolean
runs_code (const CaromGeometryPage *self)
{
  return shows_code (self) && self->stage >= self->n_stages;
}

static void
show_working (CaromGeometryPage *self)
{
  gtk_stack_set_visible_child (self->details, GTK_WIDGET (self->working_list));
}

static void
offer_tab (CaromGeometryPage *self, GtkWidget *tab, gboolean is_offered)
{
  if (!is_offered && gtk_stack_get_visible_child (self->details) == tab)
    show_working (self);
  gtk_stack_page_set_visible (gtk_stack_get_page (self->details, tab), is_offered);
}

static void
introduce (CaromGeometryPage *self, const CaromFigure *figure)
{
  gtk_widget_set_visible (GTK_WIDGET (self->signs_differ), figure->type->offers_differing_signs);
  carom_action_enable (self->actions, "random", figure->type->offers_random_points);
  carom_reason_bar_offer (self->reason_bar, figure->type->reasons);
  offer_tab (self, self->why, figure->type->reasons != NULL);
  offer_tab (self, GTK_WIDGET (self->machine_panel), carom_figure_has_machines (figure));
}

/* Another reason has other steps, so what was partly revealed starts again. */
static void
follow_reason (CaromGeometryPage *self)
{
  const CaromReason *reason =
      shows_why (self) ? carom_reason_bar_get_chosen (self->reason_bar) : NULL;

  if (reason != self->reason && self->stage != CAROM_ALL_STAGES)
    self->stage = self->stage < self->n_stages ? 0 : CAROM_ALL_STAGES;
  self->reason = reason;
}

static CaromAngleUnit
get_angle_unit (const CaromGeometryPage *self)
{
  return carom_figure_store_get_style (self->figures).angle_unit;
}

/* A reason's steps are not the working's signs, so there only the result is asked for. */
static guint
get_question_stage (const CaromGeometryPage *self)
{
  return self->reason != NULL ? CAROM_MAX_STEPS : self->stage;
}

static void
show_legend (CaromGeometryPage *self)
{
  g_autofree char *point =
      carom_figure_name_last_point (carom_figure_store_get_open (self->figures));
  g_autofree char *legend =
      g_strdup_printf (carom_shading_has_found_any (carom_figure_view_get_shading (self->view))
                           ? _ ("Stripes, red bands and crosses show where %s breaks the code.")
                           : _ ("No place in sight was found where %s makes the code go wrong."),
                       point);

  gtk_label_set_text (self->legend, legend);
  gtk_widget_set_visible (GTK_WIDGET (self->legend), runs_code (self));
}

static void
show_code (CaromGeometryPage *self, const CaromFigure *figure)
{
  g_autofree char *names = carom_figure_kind_list_values (figure->kind);
  g_autofree char *given = g_strdup_printf (_ ("Rewrite this test in Lua. It is given: %s"), names);

  gtk_label_set_text (self->purpose, shows_code (self) ? given : _ (figure->type->purpose));
  gtk_revealer_set_reveal_child (self->values_revealer, !shows_code (self));
  gtk_widget_set_visible (self->working_tools, !shows_code (self));
  if (shows_code (self))
    carom_figure_code_show (self->figure_code, self->figures, runs_code (self));
  else
    carom_figure_code_rest (self->figure_code);
  carom_figure_view_shade (
      self->view,
      runs_code (self) ? carom_figure_store_get_program (self->figures, figure->kind) : NULL);
  show_legend (self);
}

static void
show_verdicts (CaromGeometryPage *self, const CaromWorking *working, gboolean is_finished)
{
  const gboolean has_fault = is_finished && !shows_code (self) && working->failed_short_cut != NULL;
  const CaromFigure *figure = carom_figure_store_get_open (self->figures);
  g_autofree char *disagreement = shows_machines (self) && carom_figure_has_machines (figure)
                                      ? carom_figure_describe_disagreement (figure)
                                      : NULL;
  g_autofree char *verdict =
      g_strjoin (" ", self->was_predicted ? carom_mistake_explain (CAROM_MISTAKE_NONE) : "",
                 disagreement != NULL ? disagreement : working->verdict, NULL);
  g_autofree char *fault = has_fault
                               ? g_markup_printf_escaped ("<b>%s</b> %s", working->failed_short_cut,
                                                          working->short_cut_fault)
                               : g_strdup ("");
  g_autofree char *answers =
      runs_code (self) ? carom_figure_code_describe (self->figure_code) : NULL;

  if (answers != NULL)
    gtk_label_set_markup (self->verdict, answers);
  else
    carom_label_set_inked (self->verdict,
                           is_finished ? g_strchug (verdict)
                                       : _ ("What will the result be? Step on to find out."));
  gtk_label_set_markup (self->short_cut, fault);
  gtk_widget_set_visible (GTK_WIDGET (self->short_cut), has_fault);
}

static void
show_progress (CaromGeometryPage *self, gboolean is_finished)
{
  g_autofree char *progress =
      g_strdup_printf (_ ("%u of %u"), MIN (self->stage, self->n_stages), self->n_stages);
  const gboolean has_next =
      runs_code (self) ? !carom_figure_code_is_at_end (self->figure_code) : !is_finished;
  const gboolean has_previous =
      runs_code (self) ? !carom_figure_code_is_at_start (self->figure_code) : self->stage > 0;

  gtk_label_set_text (self->progress, progress);
  carom_action_enable (self->actions, "next-frame", has_next);
  carom_action_enable (self->actions, "next-sub-step", has_next);
  carom_action_enable (self->actions, "previous-frame", has_previous);
  carom_action_enable (self->actions, "previous-sub-step", has_previous);
  carom_action_enable (self->actions, "undo", carom_figure_store_can_undo (self->figures));
  carom_action_enable (self->actions, "redo", carom_figure_store_can_redo (self->figures));
}

static void
show_prediction (CaromGeometryPage *self, const CaromFigure *figure, gboolean is_finished)
{
  const gboolean is_stepping_code =
      runs_code (self) && !carom_figure_code_is_at_end (self->figure_code);
  const gboolean asks = self->is_predicting && !is_finished;
  g_auto (CaromPrompt) prompt =
      asks ? carom_figure_ask (figure, get_question_stage (self), get_angle_unit (self))
           : (CaromPrompt){ CAROM_PROMPT_NONE };

  gtk_widget_set_visible (self->verdicts, !asks);
  carom_quiz_ask (self->quiz, &prompt);
  carom_action_enable (self->actions, "reveal", !is_finished || is_stepping_code);
  carom_action_enable (self->actions, "conceal",
                       is_stepping_code ? !carom_figure_code_is_at_start (self->figure_code)
                                        : self->stage > 0 && (self->is_predicting || !is_finished));
  self->was_predicted = FALSE;
}

static void
on_changed (CaromGeometryPage *self, CaromFigureStoreChange change)
{
  const CaromFigure *figure = carom_figure_store_get_open (self->figures);
  const CaromFigureStyle style = carom_figure_store_get_style (self->figures);

  if (change == CAROM_FIGURE_STORE_TURNED)
    {
      self->stage = self->is_predicting ? 0 : CAROM_ALL_STAGES;
      self->preset = 0;
      introduce (self, figure);
    }
  follow_reason (self);

  g_autoptr (CaromWorking) working = carom_working_new_full (figure, style, self->reason);

  self->n_stages = working->n_steps + 1;

  const gboolean is_finished = self->stage >= self->n_stages;
  g_autofree char *verdict = carom_inked_to_plain (is_finished ? working->verdict : "");

  carom_figure_bar_show (self->figure_bar, self->figures);
  carom_figure_view_show (self->view, self->figures, change, self->reason, self->stage, verdict);
  carom_value_grid_show (self->values, self->figures);
  carom_working_list_show (self->reason != NULL ? self->reason_list : self->working_list, working,
                           self->stage);
  gtk_check_button_set_active (self->signs_differ, style.shows_differing_signs);
  /* They would give the answer away until then. */
  carom_machine_panel_show (self->machine_panel,
                            is_finished && carom_figure_has_machines (figure) ? figure : NULL,
                            style.has_y_up);
  show_code (self, figure);
  show_verdicts (self, working, is_finished);
  show_progress (self, is_finished);
  show_prediction (self, figure, is_finished);
  carom_page_announce_view (CAROM_PAGE (self));
}

static void
refresh (CaromGeometryPage *self)
{
  on_changed (self, CAROM_FIGURE_STORE_DRAFTED);
}

static void
set_stage (CaromGeometryPage *self, guint stage)
{
  self->stage = stage < self->n_stages ? stage : CAROM_ALL_STAGES;
  refresh (self);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self))
    carom_figure_code_step (self->figure_code, -CAROM_MAX_RECORD_STEPS);
  else
    {
      if (!shows_why (self))
        show_working (self);
      set_stage (self, 0);
    }
}

/* The other tabs show all of the answer or none of it. */
static gboolean
shows_working (const CaromGeometryPage *self)
{
  return !shows_machines (self) && !shows_code (self);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self))
    carom_figure_code_step (self->figure_code, 1);
  else
    set_stage (self, shows_working (self) ? self->stage + 1 : CAROM_ALL_STAGES);
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self))
    carom_figure_code_step (self->figure_code, -1);
  else
    set_stage (self, shows_working (self) ? MIN (self->stage, self->n_stages) - 1 : 0);
}

static void
on_conceal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self) && carom_figure_code_is_at_end (self->figure_code))
    set_stage (self, 0);
  else
    on_previous (action, parameter, self);
}

/* Only a prediction keeps the code from running. */
static void
on_tab_changed (CaromGeometryPage *self)
{
  if (self->figures == NULL || gtk_stack_get_visible_child (self->details) == NULL)
    return;

  carom_figure_code_flush (self->figure_code);
  set_stage (self, shows_code (self) && !self->is_predicting ? CAROM_ALL_STAGES : self->stage);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_figure_code_stop (CAROM_GEOMETRY_PAGE (self)->figure_code);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_figure_code_flush (CAROM_GEOMETRY_PAGE (self)->figure_code);
  if (!carom_canvas_call_off (carom_figure_view_get_canvas (CAROM_GEOMETRY_PAGE (self)->view)))
    carom_figure_store_undo (CAROM_GEOMETRY_PAGE (self)->figures);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_figure_code_flush (CAROM_GEOMETRY_PAGE (self)->figure_code);
  if (carom_figure_store_can_redo (CAROM_GEOMETRY_PAGE (self)->figures))
    carom_figure_store_redo (CAROM_GEOMETRY_PAGE (self)->figures);
}

/* A new case is hidden afresh. */
static void
open_case (CaromGeometryPage *self, CaromFigure *figure)
{
  if (self->is_predicting)
    self->stage = 0;
  carom_figure_store_edit (self->figures, figure);
  carom_figure_view_fit (self->view);
}

static void
open_preset (CaromGeometryPage *self, int index)
{
  const CaromFigureKind kind = carom_figure_store_get_open (self->figures)->kind;

  if (index < 0 || carom_presets_get (kind)[index].title == NULL)
    return;

  g_autoptr (CaromFigure) figure = carom_preset_load (kind, index);

  self->preset = index;
  open_case (self, figure);
  if (shows_code (self))
    return;

  if (carom_presets_get (kind)[index].is_about_machines && self->stage == CAROM_ALL_STAGES)
    gtk_stack_set_visible_child (self->details, GTK_WIDGET (self->machine_panel));
  else if (!shows_why (self))
    show_working (self);
}

static void
on_preset (GSimpleAction *action, GVariant *index, gpointer self)
{
  open_preset (self, g_variant_get_int32 (index));
}

static void
on_advance (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_preset (self, CAROM_GEOMETRY_PAGE (self)->preset + 1);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_preset (self, CAROM_GEOMETRY_PAGE (self)->preset - 1);
}

static void
on_random (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (CaromFigure) figure =
      carom_figure_new_random (carom_figure_store_get_open (self->figures)->kind, rand);

  open_case (self, figure);
}

static void
on_replied (CaromGeometryPage *self, const CaromReply *reply)
{
  g_autoptr (GError) error = NULL;
  const CaromFigureJudgement judgement =
      carom_figure_judge (carom_figure_store_get_open (self->figures), get_question_stage (self),
                          *reply, get_angle_unit (self), &error);

  self->was_predicted = judgement.mistake == CAROM_MISTAKE_NONE;
  if (self->was_predicted)
    set_stage (self, judgement.stage);
  carom_quiz_judge (self->quiz, judgement.mistake, error);
}

static void
on_signs_differ_toggled (CaromGeometryPage *self)
{
  CaromFigureStyle style = carom_figure_store_get_style (self->figures);
  const gboolean is_on = gtk_check_button_get_active (self->signs_differ);

  if (style.shows_differing_signs == is_on)
    return;

  style.shows_differing_signs = is_on;
  carom_figure_store_set_style (self->figures, style);
}

static gboolean
is_false (CaromGeometryPage *self, gboolean value)
{
  return !value;
}

static void
carom_geometry_page_set_workspace (CaromPage *page, CaromWorkspace *workspace)
{
  CaromGeometryPage *self = CAROM_GEOMETRY_PAGE (page);
  CaromFigureStore *figures = carom_workspace_get_figures (workspace);
  g_autoptr (CaromFigureStore) old = g_steal_pointer (&self->figures);

  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);
  self->figures = g_object_ref (figures);
  g_signal_connect_object (figures, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self, CAROM_FIGURE_STORE_TURNED);
}

static CaromPageView
carom_geometry_page_get_view (CaromPage *page)
{
  const CaromGeometryPage *self = CAROM_GEOMETRY_PAGE (page);

  return (CaromPageView){ .tab = self->reason != NULL
                                     ? self->reason->name
                                     : gtk_stack_get_visible_child_name (self->details) };
}

static void
carom_geometry_page_set_view (CaromPage *page, CaromPageView view)
{
  CaromGeometryPage *self = CAROM_GEOMETRY_PAGE (page);
  const CaromReason *reason =
      carom_figure_find_reason (carom_figure_store_get_open (self->figures), view.tab);
  GtkWidget *tab =
      reason != NULL ? self->why : gtk_stack_get_child_by_name (self->details, view.tab);

  if (reason != NULL)
    carom_reason_bar_choose (self->reason_bar, reason);
  if (tab != NULL && gtk_stack_page_get_visible (gtk_stack_get_page (self->details, tab)))
    gtk_stack_set_visible_child (self->details, tab);
  else
    show_working (self);
}

static CaromArtwork *
export_figure (CaromPage *page, GError **error)
{
  return carom_figure_view_export (CAROM_GEOMETRY_PAGE (page)->view);
}

static CaromArtwork *
export_figure_alone (CaromPage *page, GError **error)
{
  return carom_figure_view_export_alone (CAROM_GEOMETRY_PAGE (page)->view);
}

static CaromPageParts
carom_geometry_page_get_parts (CaromPage *page)
{
  static const CaromPageExport exports[] = {
    { N_ ("Figure and Working"), NC_ ("file name", "figure"), export_figure },
    { N_ ("Figure Alone"), NC_ ("file name", "figure"), export_figure_alone },
    { NULL },
  };
  CaromGeometryPage *self = CAROM_GEOMETRY_PAGE (page);
  GActionGroup *actions = G_ACTION_GROUP (self->actions);

  return (CaromPageParts){ carom_figure_view_get_canvas (self->view), actions, actions, actions,
                           exports };
}

static void
carom_geometry_page_set_predicting (CaromPage *page, gboolean is_predicting)
{
  CaromGeometryPage *self = CAROM_GEOMETRY_PAGE (page);

  if (self->is_predicting == is_predicting)
    return;

  self->is_predicting = is_predicting;
  set_stage (self, is_predicting ? 0 : CAROM_ALL_STAGES);
}

static void
carom_geometry_page_iface_init (CaromPageInterface *iface)
{
  iface->get_parts = carom_geometry_page_get_parts;
  iface->set_workspace = carom_geometry_page_set_workspace;
  iface->get_view = carom_geometry_page_get_view;
  iface->set_view = carom_geometry_page_set_view;
  iface->set_predicting = carom_geometry_page_set_predicting;
}

static void
carom_geometry_page_finalize (GObject *object)
{
  CaromGeometryPage *self = CAROM_GEOMETRY_PAGE (object);

  g_clear_object (&self->figures);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (carom_geometry_page_parent_class)->finalize (object);
}

static void
carom_geometry_page_class_init (CaromGeometryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_geometry_page_finalize;

  g_type_ensure (CAROM_TYPE_FIGURE_CODE);
  g_type_ensure (CAROM_TYPE_FIGURE_BAR);
  g_type_ensure (CAROM_TYPE_FIGURE_VIEW);
  g_type_ensure (CAROM_TYPE_FIT_BIN);
  g_type_ensure (CAROM_TYPE_MACHINE_PANEL);
  g_type_ensure (CAROM_TYPE_REASON_BAR);
  g_type_ensure (CAROM_TYPE_VALUE_GRID);
  g_type_ensure (CAROM_TYPE_WORKING_LIST);
  g_type_ensure (CAROM_TYPE_QUIZ);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("geometry/geometry-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, figure_bar);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, purpose);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, signs_differ);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, progress);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, view);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, values);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, values_revealer);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, figure_code);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, working_tools);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, legend);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, details);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, working_list);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, why);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, reason_bar);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, reason_list);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, machine_panel);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, short_cut);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, verdicts);
  gtk_widget_class_bind_template_child (widget_class, CaromGeometryPage, quiz);
  gtk_widget_class_bind_template_callback (widget_class, on_replied);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, open_case);
  gtk_widget_class_bind_template_callback (widget_class, is_false);
  gtk_widget_class_bind_template_callback (widget_class, on_signs_differ_toggled);
}

static void
carom_geometry_page_init (CaromGeometryPage *self)
{
  /* The steps have the debugger's names, so that its keys work here too. */
  static const GActionEntry entries[] = {
    { "restart", on_restart },
    { "next-frame", on_next },
    { "next-sub-step", on_next },
    { "previous-frame", on_previous },
    { "previous-sub-step", on_previous },
    { "stop", on_stop },
    { "undo", on_undo },
    { "redo", on_redo },
    { "preset", on_preset, "i" },
    { "random", on_random },
    { "reveal", on_next },
    { "conceal", on_conceal },
    { "advance", on_advance },
    { "go-back", on_go_back },
  };
  AdwStyleManager *style = adw_style_manager_get_default ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->details, "notify::visible-child", G_CALLBACK (on_tab_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (carom_figure_view_get_shading (self->view), "found",
                           G_CALLBACK (show_legend), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}
