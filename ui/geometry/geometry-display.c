/* From the open figure and its stage to all that the geometry page shows. */

#include "core/figures/comparison.h"
#include "core/predict/predict-figure.h"
#include "ui/common/actions.h"
#include "ui/common/controls.h"
#include "ui/common/page.h"
#include "ui/geometry/geometry-page-private.h"

#include <glib/gi18n-lib.h>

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

void
carom_geometry_page_show_legend (CaromGeometryPage *self)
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
  carom_geometry_page_show_legend (self);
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

void
carom_geometry_page_update (CaromGeometryPage *self, CaromFigureStoreChange change)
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

void
carom_geometry_page_refresh (CaromGeometryPage *self)
{
  carom_geometry_page_update (self, CAROM_FIGURE_STORE_DRAFTED);
}

void
carom_geometry_page_set_stage (CaromGeometryPage *self, guint stage)
{
  self->stage = stage < self->n_stages ? stage : CAROM_ALL_STAGES;
  carom_geometry_page_refresh (self);
}
