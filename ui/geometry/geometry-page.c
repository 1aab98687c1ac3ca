#include "core/predict/predict-figure.h"
#include "ui/common/fit-bin.h"
#include "ui/common/page.h"
#include "ui/geometry/geometry-page-private.h"

#include <glib/gi18n-lib.h>

static void carom_geometry_page_iface_init (CaromPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CaromGeometryPage, carom_geometry_page, CAROM_TYPE_MODE_BIN,
                               G_IMPLEMENT_INTERFACE (CAROM_TYPE_PAGE,
                                                      carom_geometry_page_iface_init))

/* Only a prediction keeps the code from running. */
static void
on_tab_changed (CaromGeometryPage *self)
{
  if (self->figures == NULL || gtk_stack_get_visible_child (self->details) == NULL)
    return;

  carom_figure_code_flush (self->figure_code);
  carom_geometry_page_set_stage (self, shows_code (self) && !self->is_predicting ? CAROM_ALL_STAGES
                                                                                 : self->stage);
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
    carom_geometry_page_set_stage (self, judgement.stage);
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
  g_signal_connect_object (figures, "changed", G_CALLBACK (carom_geometry_page_update), self,
                           G_CONNECT_SWAPPED);
  carom_geometry_page_update (self, CAROM_FIGURE_STORE_TURNED);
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
  carom_geometry_page_set_stage (self, is_predicting ? 0 : CAROM_ALL_STAGES);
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
  gtk_widget_class_bind_template_callback (widget_class, carom_geometry_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, carom_geometry_page_open_case);
  gtk_widget_class_bind_template_callback (widget_class, is_false);
  gtk_widget_class_bind_template_callback (widget_class, on_signs_differ_toggled);
}

static void
carom_geometry_page_init (CaromGeometryPage *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  gtk_widget_init_template (GTK_WIDGET (self));
  carom_geometry_page_make_actions (self);
  g_signal_connect_object (self->details, "notify::visible-child", G_CALLBACK (on_tab_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (carom_figure_view_get_shading (self->view), "found",
                           G_CALLBACK (carom_geometry_page_show_legend), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (carom_geometry_page_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (carom_geometry_page_refresh),
                           self, G_CONNECT_SWAPPED);
}
