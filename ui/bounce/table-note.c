#include "ui/bounce/table-note.h"

#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/paint/cell-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromTableNote
{
  CaromModeBin parent_instance;

  CaromDrawing *preview;
  GtkWidget *introduction;
  GtkWidget *about_program;
  GtkWidget *about_cell;
  GtkLabel *headline;
  GtkLabel *remarks;
  GtkLabel *legend;

  CaromCell cell;
  CaromDirection entry;
  CaromWays ways;
};

G_DEFINE_FINAL_TYPE (CaromTableNote, carom_table_note, CAROM_TYPE_MODE_BIN)

static void
paint_preview (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromTableNote *self = data;
  const double side = fmin (width, height) - 2;

  carom_paint_cell_preview (pen,
                            carom_rect_around ((CaromPoint){ width / 2, height / 2 }, side, side),
                            self->cell, self->entry, self->ways);
}

/* Each reason follows the sign that the cell may show for it. */
static char *
list_reasons (const CaromTableReport *report, CaromCell cell, CaromMarks marks)
{
  GString *text = g_string_new (NULL);

  for (CaromMarks mark = 1; mark <= marks; mark <<= 1)
    if (marks & mark)
      {
        g_autofree char *reason = carom_report_explain (report, cell, mark);

        if (mark != CAROM_MARK_UNREACHABLE)
          g_string_append_printf (text, "%s\u00a0", carom_mark_get_glyph (mark));
        g_string_append_printf (text, "%s ", reason);
      }
  return g_string_free (text, FALSE);
}

/* The headline has the gravest reason, since a low window has room for no more. */
static void
explain_cell (CaromTableNote *self, const CaromTablePicture *picture, CaromMarks marks)
{
  const CaromTableReport *report = &picture->report;
  const CaromMarks gravest = marks & -marks;
  g_autofree char *name = carom_report_name_cell (report, picture->focus);
  g_autofree char *reason = list_reasons (report, picture->focus, gravest);
  g_autofree char *others = list_reasons (report, picture->focus, marks & ~gravest);
  g_autofree char *uses = carom_report_describe_uses (report, picture->focus);
  g_autofree char *headline = g_markup_printf_escaped ("<b>%s</b>\n%s", name, reason);
  g_autofree char *remarks = g_strconcat (others, uses, NULL);

  gtk_label_set_markup (self->headline, g_strchomp (headline));
  gtk_label_set_label (self->remarks, remarks);

  self->cell = picture->focus;
  self->entry = carom_report_get_entry (report, picture->focus);
  self->ways = report->table.ways;
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

void
carom_table_note_show (CaromTableNote *self, const CaromTablePicture *picture,
                       gboolean is_about_cell)
{
  const gboolean has_gaps =
      !picture->hides_warnings && carom_report_find_gaps (&picture->report) != 0;

  if (is_about_cell)
    explain_cell (self, picture, carom_table_picture_get_marks (picture, picture->focus));

  gtk_widget_set_visible (GTK_WIDGET (self->preview), is_about_cell);
  gtk_widget_set_visible (self->about_cell, is_about_cell);
  gtk_widget_set_visible (self->introduction,
                          !is_about_cell && !has_gaps && !picture->report.has_program);
  gtk_widget_set_visible (self->about_program,
                          !is_about_cell && !has_gaps && picture->report.has_program);
  gtk_widget_set_visible (GTK_WIDGET (self->legend), has_gaps);
}

static void
carom_table_note_class_init (CaromTableNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "tablenote");
  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/table-note.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromTableNote, preview);
  gtk_widget_class_bind_template_child (widget_class, CaromTableNote, introduction);
  gtk_widget_class_bind_template_child (widget_class, CaromTableNote, about_program);
  gtk_widget_class_bind_template_child (widget_class, CaromTableNote, about_cell);
  gtk_widget_class_bind_template_child (widget_class, CaromTableNote, headline);
  gtk_widget_class_bind_template_child (widget_class, CaromTableNote, remarks);
  gtk_widget_class_bind_template_child (widget_class, CaromTableNote, legend);
}

static void
carom_table_note_init (CaromTableNote *self)
{
  /* Translators: after the sign that such cells show. */
  const char *meaning = _ ("marks an empty cell that a ball can reach.");
  g_autofree char *legend =
      g_strjoin (" ", carom_mark_get_glyph (CAROM_MARK_NEEDED), meaning, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_label (self->legend, legend);
  carom_drawing_set_paint_func (self->preview, paint_preview, self);
}
