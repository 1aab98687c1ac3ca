#include "ui/homework/marks-grid.h"

#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/homework/marks-painter.h"

#include <glib/gi18n-lib.h>

/* In characters, so that the columns line up at any size of text. */
#define TOTAL_WIDTH 8
#define LEAST_NAME_WIDTH 10
#define MOST_NAME_WIDTH 32
#define CROWDED_NAME_WIDTH 21

/* In pixels. Marks that need more leave less for the names. */
#define CROWDED_WIDTH 520
#define LINE_HEIGHT 28

typedef struct
{
  GtkLabel *total;
  GtkWidget *marks;
} Row;

struct _CaromMarksGrid
{
  AdwBin parent_instance;

  AdwBin *header;
  GtkListBox *pupils;
  AdwBin *footer;

  const CaromMarking *marking;
  CaromMarkColumns columns;
  int name_width;
  GArray *rows;
  CaromDrawing *numbers, *shares;

  CaromMarkPlace cursor;
};

G_DEFINE_FINAL_TYPE (CaromMarksGrid, carom_marks_grid, ADW_TYPE_BIN)

static guint moved_signal, toggled_signal;

static const CaromScript *
get_script (CaromMarksGrid *self, GtkWidget *within_row)
{
  GtkWidget *row = gtk_widget_get_ancestor (within_row, GTK_TYPE_LIST_BOX_ROW);

  return self->marking->scripts->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
}

static int
find_row (CaromMarksGrid *self, const CaromScript *script)
{
  guint index = 0;

  g_ptr_array_find (self->marking->scripts, script, &index);
  return (int) index;
}

/* --- Painting --- */

static CaromColor
get_success_color (GtkWidget *widget)
{
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "success_color", &color);
  return (guint) (255 * color.red) << 16 | (guint) (255 * color.green) << 8 |
         (guint) (255 * color.blue);
}

static void
paint_numbers (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromMarksGrid *self = data;

  if (self->cursor.script != NULL)
    carom_paint_question_numbers (pen, (CaromMarkLine){ &self->columns, width, height },
                                  self->cursor.script->parts.items[self->cursor.part].question);
}

static void
paint_shares (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromMarksGrid *self = data;

  if (self->cursor.script != NULL)
    carom_paint_shares (pen, (CaromMarkLine){ &self->columns, width, height }, self->marking,
                        self->cursor.script, get_success_color (data));
}

/* Not a CaromDrawing, which would keep the pixels of every row that is scrolled out of sight. */
static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CaromMarksGrid *self = data;
  const CaromScript *script = get_script (self, GTK_WIDGET (area));
  const CaromPen pen = { cr, carom_get_desktop_palette () };

  carom_paint_script (&pen, (CaromMarkLine){ &self->columns, width, height }, script,
                      script == self->cursor.script ? (int) self->cursor.part : -1,
                      get_success_color (data));
}

static void
redraw_cursor (CaromMarksGrid *self)
{
  if (self->cursor.script != NULL)
    gtk_widget_queue_draw (
        g_array_index (self->rows, Row, find_row (self, self->cursor.script)).marks);
  gtk_widget_queue_draw (GTK_WIDGET (self->numbers));
  gtk_widget_queue_draw (GTK_WIDGET (self->shares));
}

/* --- The cursor --- */

static void
move_cursor (CaromMarksGrid *self, CaromMarkPlace place)
{
  redraw_cursor (self);
  self->cursor = place;
  redraw_cursor (self);
  g_signal_emit (self, moved_signal, 0);
}

/* The last of the script's parts that is not after @wanted. */
static guint
find_nearest_part (const CaromScript *script, CaromPart wanted)
{
  int part = carom_script_find_part (script, wanted);

  if (part < 0)
    part = carom_script_find_part (script, (CaromPart){ wanted.question });
  return part >= 0 ? (guint) part : script->parts.len - 1;
}

static CaromPart
get_cursor_part (CaromMarksGrid *self)
{
  return self->cursor.script != NULL ? self->cursor.script->parts.items[self->cursor.part]
                                     : (CaromPart){ 0 };
}

static void
on_row_selected (CaromMarksGrid *self, GtkListBoxRow *row)
{
  const CaromScript *script = row != NULL ? get_script (self, GTK_WIDGET (row)) : NULL;

  if (script != NULL && script != self->cursor.script)
    move_cursor (self,
                 (CaromMarkPlace){ script, find_nearest_part (script, get_cursor_part (self)) });
}

static GtkListBoxRow *
select_place (CaromMarksGrid *self, CaromMarkPlace place)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->pupils, find_row (self, place.script));

  move_cursor (self, place);
  gtk_list_box_select_row (self->pupils, row);
  return row;
}

void
carom_marks_grid_set_cursor (CaromMarksGrid *self, CaromMarkPlace place)
{
  gtk_widget_grab_focus (GTK_WIDGET (select_place (self, place)));
}

CaromMarkPlace
carom_marks_grid_get_cursor (CaromMarksGrid *self)
{
  return self->cursor;
}

void
carom_marks_grid_describe_cursor (CaromMarksGrid *self, const char *description)
{
  carom_set_accessible_description (
      gtk_list_box_get_row_at_index (self->pupils, find_row (self, self->cursor.script)),
      description);
}

static void
on_pressed (CaromMarksGrid *self, int n_presses, double x, double y, GtkEventController *gesture)
{
  GtkWidget *marks = gtk_event_controller_get_widget (gesture);
  const CaromScript *script = get_script (self, marks);
  const int part = carom_mark_line_pick (
      (CaromMarkLine){ &self->columns, gtk_widget_get_width (marks) }, script, x);

  if (part < 0)
    return;

  if (n_presses == 2 && script == self->cursor.script && (guint) part == self->cursor.part)
    g_signal_emit (self, toggled_signal, 0);
  else
    carom_marks_grid_set_cursor (self, (CaromMarkPlace){ script, part });
}

static gboolean
step (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  CaromMarksGrid *self = CAROM_MARKS_GRID (widget);
  const CaromScript *script = self->cursor.script;
  const int part = (int) self->cursor.part + g_variant_get_int32 (arguments);

  if (script != NULL)
    move_cursor (self, (CaromMarkPlace){ script, CLAMP (part, 0, (int) script->parts.len - 1) });
  return TRUE;
}

/* Before the list, which would take these keys for itself. */
static void
add_keys (CaromMarksGrid *self)
{
  GtkShortcut *const shortcuts[] = {
    gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string ("Left|KP_Left"),
                                     gtk_callback_action_new (step, NULL, NULL), "i", -1),
    gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string ("Right|KP_Right"),
                                     gtk_callback_action_new (step, NULL, NULL), "i", 1),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("space|Return|KP_Enter"),
                      gtk_signal_action_new ("toggled")),
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcuts[i]);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

/* The whole class is one stop for Tab. */
static gboolean
carom_marks_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (CAROM_MARKS_GRID (widget)->pupils);

  return row != NULL && gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* --- The lines --- */

static GtkWidget *
total_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "width-chars", TOTAL_WIDTH, NULL);
}

static GtkWidget *
line_new (CaromMarksGrid *self, const char *name, GtkWidget *total, gpointer marks)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label = carom_short_label_new (name, NULL);

  g_object_set (label, "width-chars", self->name_width, "max-width-chars", self->name_width, NULL);
  g_object_set (marks, "content-width", carom_mark_columns_get_least_width (&self->columns),
                "content-height", LINE_HEIGHT, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (line, "marks-line");
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), total);
  gtk_box_append (GTK_BOX (line), marks);
  return line;
}

static CaromDrawing *
fill_summary (CaromMarksGrid *self, AdwBin *bin, const char *name, const char *total,
              CaromPaintFunc paint)
{
  CaromDrawing *drawing =
      g_object_new (CAROM_TYPE_DRAWING, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  carom_drawing_set_paint_func (drawing, paint, self);
  adw_bin_set_child (bin, line_new (self, name, total_new (total), drawing));
  return drawing;
}

static void
add_row (CaromMarksGrid *self, const CaromScript *script)
{
  const Row row = { GTK_LABEL (total_new (NULL)),
                    g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL) };
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (row.marks), draw_marks, self, NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (row.marks, GTK_EVENT_CONTROLLER (click));
  gtk_list_box_append (self->pupils,
                       line_new (self, script->answers->name, GTK_WIDGET (row.total), row.marks));
  g_array_append_val (self->rows, row);
}

static void
refresh_row (Row row, const CaromScript *script)
{
  g_autofree char *total = g_strdup_printf ("%u/%u", script->total, script->parts.len);

  if (g_str_equal (total, gtk_label_get_text (row.total)))
    return;

  g_autofree char *name =
      g_strdup_printf (_ ("%s: %u of %u"), script->answers->name, script->total, script->parts.len);

  gtk_label_set_text (row.total, total);
  carom_set_accessible_name (gtk_widget_get_ancestor (row.marks, GTK_TYPE_LIST_BOX_ROW), name);
  gtk_widget_queue_draw (row.marks);
}

void
carom_marks_grid_refresh (CaromMarksGrid *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    refresh_row (g_array_index (self->rows, Row, i), self->marking->scripts->pdata[i]);
  redraw_cursor (self);
}

static int
choose_name_width (CaromMarksGrid *self)
{
  const gboolean is_crowded = carom_mark_columns_get_least_width (&self->columns) > CROWDED_WIDTH;
  int width = LEAST_NAME_WIDTH;

  for (guint i = 0; i < self->marking->scripts->len; i++)
    {
      const CaromScript *script = self->marking->scripts->pdata[i];

      width = MAX (width, (int) g_utf8_strlen (script->answers->name, -1) + 1);
    }
  return MIN (width, is_crowded ? CROWDED_NAME_WIDTH : MOST_NAME_WIDTH);
}

/* The first of @marking's scripts with the name of @old, or else its very first. */
static const CaromScript *
find_namesake (const CaromMarking *marking, const CaromScript *old)
{
  for (guint i = 0; old != NULL && i < marking->scripts->len; i++)
    if (g_str_equal (((const CaromScript *) marking->scripts->pdata[i])->pupil, old->pupil))
      return marking->scripts->pdata[i];
  return marking->scripts->len > 0 ? marking->scripts->pdata[0] : NULL;
}

/* New rows have no place to scroll to until they have been laid out. */
static gboolean
scroll_to_cursor (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkListBox *list = CAROM_MARKS_GRID (widget)->pupils;
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (list));
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (list);
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  if (row != NULL && gtk_widget_compute_bounds (row, GTK_WIDGET (list), &bounds))
    gtk_adjustment_set_value (scroll, bounds.origin.y - gtk_adjustment_get_page_size (scroll) / 2);
  return G_SOURCE_REMOVE;
}

void
carom_marks_grid_show (CaromMarksGrid *self, const CaromMarking *marking)
{
  const CaromScript *script = find_namesake (marking, self->cursor.script);
  const CaromPart part = get_cursor_part (self);

  self->cursor = (CaromMarkPlace){ NULL };
  carom_list_box_clear (self->pupils);
  g_array_set_size (self->rows, 0);

  self->marking = marking;
  self->columns = carom_mark_columns_new (marking->scripts);
  self->name_width = choose_name_width (self);
  self->numbers = fill_summary (self, self->header, _ ("Pupil"), _ ("Total"), paint_numbers);
  self->shares = fill_summary (self, self->footer, _ ("Right"), NULL, paint_shares);
  for (guint i = 0; i < marking->scripts->len; i++)
    add_row (self, marking->scripts->pdata[i]);
  carom_marks_grid_refresh (self);

  if (script != NULL)
    select_place (self, (CaromMarkPlace){ script, find_nearest_part (script, part) });
  else
    g_signal_emit (self, moved_signal, 0);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_cursor, NULL, NULL);
}

/* --- The widget --- */

static void
carom_marks_grid_finalize (GObject *object)
{
  g_array_unref (CAROM_MARKS_GRID (object)->rows);

  G_OBJECT_CLASS (carom_marks_grid_parent_class)->finalize (object);
}

static void
carom_marks_grid_class_init (CaromMarksGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_marks_grid_finalize;
  widget_class->focus = carom_marks_grid_focus;

  moved_signal = g_signal_new ("moved", CAROM_TYPE_MARKS_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  toggled_signal =
      g_signal_new ("toggled", CAROM_TYPE_MARKS_GRID, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/marks-grid.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromMarksGrid, header);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksGrid, pupils);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksGrid, footer);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
carom_marks_grid_init (CaromMarksGrid *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  gtk_widget_init_template (GTK_WIDGET (self));
  add_keys (self);
}
