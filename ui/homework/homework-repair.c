#include "ui/homework/homework-repair.h"

#include "core/exercises/exercise-repair.h"
#include "ui/bounce/table-view.h"
#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/plot/exercise-painter.h"

struct _CaromHomeworkRepair
{
  AdwBin parent_instance;

  CaromDrawing *room;
  GtkLabel *report;
  GtkWidget *reset;
  CaromTableView *table_view;

  const CaromExercise *exercise;
  CaromTablePicture picture;
};

G_DEFINE_FINAL_TYPE (CaromHomeworkRepair, carom_homework_repair, ADW_TYPE_BIN)

static guint edited_signal;

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromHomeworkRepair *self = data;

  if (self->exercise != NULL)
    carom_paint_exercise_run (pen, (CaromRect){ 0, 0, width, height }, self->exercise,
                              &self->picture.report.table);
}

static gboolean
is_untouched (const CaromHomeworkRepair *self)
{
  return carom_table_equal (&self->picture.report.table, &self->exercise->table);
}

static void
update (CaromHomeworkRepair *self)
{
  g_autofree char *report = carom_repair_report (self->exercise, &self->picture.report.table);

  self->picture.report.uses = carom_repair_count_uses (self->exercise, &self->picture.report.table);
  carom_table_view_show (self->table_view, &self->picture, CAROM_ALL_MASKS);
  gtk_label_set_text (self->report, report);
  gtk_widget_set_sensitive (self->reset, !is_untouched (self));
  gtk_widget_queue_draw (GTK_WIDGET (self->room));
}

static void
announce_edit (CaromHomeworkRepair *self)
{
  g_autofree char *answer = carom_repair_format (&self->picture.report.table);

  update (self);
  g_signal_emit (self, edited_signal, 0, is_untouched (self) ? "" : answer);
}

static void
on_focused (CaromHomeworkRepair *self, guint mask, CaromDirection from)
{
  self->picture.focus = (CaromCell){ mask, from };
  update (self);
}

static void
on_set (CaromHomeworkRepair *self, CaromDirection to)
{
  carom_table_set (&self->picture.report.table, self->picture.focus.mask, self->picture.focus.from,
                   to);
  announce_edit (self);
}

static void
on_reset (CaromHomeworkRepair *self)
{
  self->picture.report.table = self->exercise->table;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  announce_edit (self);
}

void
carom_homework_repair_show (CaromHomeworkRepair *self, const CaromExercise *exercise,
                            const char *answer)
{
  self->exercise = exercise;
  if (!carom_repair_parse (answer, &self->picture.report.table))
    self->picture.report.table = exercise->table;
  update (self);
}

static gboolean
carom_homework_repair_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (CAROM_HOMEWORK_REPAIR (widget)->table_view),
                                 GTK_DIR_TAB_FORWARD);
}

static void
carom_homework_repair_class_init (CaromHomeworkRepairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = carom_homework_repair_grab_focus;
  edited_signal = g_signal_new ("edited", CAROM_TYPE_HOMEWORK_REPAIR, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (CAROM_TYPE_DRAWING);
  g_type_ensure (CAROM_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/homework-repair.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkRepair, room);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkRepair, report);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkRepair, reset);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkRepair, table_view);
  gtk_widget_class_bind_template_callback (widget_class, on_focused);
  gtk_widget_class_bind_template_callback (widget_class, on_set);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
carom_homework_repair_init (CaromHomeworkRepair *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->picture.focus = (CaromCell){ 0, CAROM_DIRECTION_LEFT };
  carom_drawing_set_paint_func (self->room, paint, self);
  carom_drawing_set_natural_ratio (self->room, CAROM_EXERCISE_HEIGHT / CAROM_EXERCISE_WIDTH);
}
