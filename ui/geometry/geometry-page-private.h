/* What the geometry page's files share. geometry-page.c is the widget, geometry-display.c shows the
 * figure at its stage, and geometry-actions.c has what the keys and buttons do. */

#pragma once

#include "ui/common/quiz.h"
#include "ui/common/working-list.h"
#include "ui/geometry/figure-bar.h"
#include "ui/geometry/figure-code.h"
#include "ui/geometry/figure-view.h"
#include "ui/geometry/geometry-page.h"
#include "ui/geometry/machine-panel.h"
#include "ui/geometry/reason-bar.h"
#include "ui/geometry/value-grid.h"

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

static inline gboolean
shows_machines (const CaromGeometryPage *self)
{
  return gtk_stack_get_visible_child (self->details) == GTK_WIDGET (self->machine_panel);
}

static inline gboolean
shows_code (const CaromGeometryPage *self)
{
  return gtk_stack_get_visible_child (self->details) == GTK_WIDGET (self->figure_code);
}

static inline gboolean
shows_why (const CaromGeometryPage *self)
{
  return gtk_stack_get_visible_child (self->details) == self->why;
}

/* Its values and its shading would give a hidden answer away. */
static inline gboolean
runs_code (const CaromGeometryPage *self)
{
  return shows_code (self) && self->stage >= self->n_stages;
}

static inline void
show_working (CaromGeometryPage *self)
{
  gtk_stack_set_visible_child (self->details, GTK_WIDGET (self->working_list));
}

static inline CaromAngleUnit
get_angle_unit (const CaromGeometryPage *self)
{
  return carom_figure_store_get_style (self->figures).angle_unit;
}

/* A reason's steps are not the working's signs, so there only the result is asked for. */
static inline guint
get_question_stage (const CaromGeometryPage *self)
{
  return self->reason != NULL ? CAROM_MAX_STEPS : self->stage;
}

void carom_geometry_page_update (CaromGeometryPage *self, CaromFigureStoreChange change);
void carom_geometry_page_refresh (CaromGeometryPage *self);
void carom_geometry_page_set_stage (CaromGeometryPage *self, guint stage);
void carom_geometry_page_show_legend (CaromGeometryPage *self);

void carom_geometry_page_make_actions (CaromGeometryPage *self);
void carom_geometry_page_open_case (CaromGeometryPage *self, CaromFigure *figure);
