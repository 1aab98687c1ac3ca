#include "ui/bounce/table-editor.h"

#include "core/bounce/edit/edits.h"
#include "core/bounce/edit/fate-map.h"
#include "ui/bounce/table-actions.h"
#include "ui/bounce/table-view.h"
#include "ui/common/actions.h"
#include "ui/common/drawing.h"
#include "ui/paint/cell-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromTableEditor
{
  CaromPanel parent_instance;

  CaromTableView *view;
  CaromDrawing *preview;
  GtkLabel *cell_name;
  GtkLabel *reasons;
  GtkLabel *uses;
  GtkToggleButton *symmetry;

  GActionGroup *actions;
  CaromFateMap known; /* Keeps the picture's fates alive. */
  CaromTablePicture picture;
  CaromMaskSet visited_rows; /* They stay unfolded, so that rows do not move under the pointer. */
};

G_DEFINE_FINAL_TYPE (CaromTableEditor, carom_table_editor, CAROM_TYPE_PANEL)

static void
paint_preview (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromTablePicture *picture = &((const CaromTableEditor *) data)->picture;
  const double side = fmin (width, height) - 2;

  carom_paint_cell_preview (
      pen, carom_rect_around ((CaromPoint){ width / 2, height / 2 }, side, side), picture->focus,
      carom_report_get_entry (&picture->report, picture->focus), picture->report.table.ways);
}

static char *
list_reasons (const CaromTableReport *report, CaromCell cell)
{
  const CaromMarks marks = carom_report_get_marks (report, cell);
  GString *text = g_string_new (NULL);

  for (CaromMarks mark = 1; mark <= marks; mark <<= 1)
    if (marks & mark)
      {
        g_autofree char *reason = carom_report_explain (report, cell, mark);

        g_string_append_printf (text, "%s\u00a0%s ", carom_mark_get_glyph (mark), reason);
      }

  if (marks == 0)
    g_string_append (text, carom_report_get_entry (report, cell) != CAROM_DIRECTION_NONE
                               ? _ ("As printed: a mirror bounce.")
                               : _ ("Empty, as printed."));
  return g_strchomp (g_string_free (text, FALSE));
}

static void
refresh (CaromTableEditor *self)
{
  CaromTablePicture *picture = &self->picture;
  g_autofree char *name = carom_report_name_cell (&picture->report, picture->focus);
  g_autofree char *reasons = list_reasons (&picture->report, picture->focus);
  g_autofree char *uses = carom_report_describe_uses (&picture->report, picture->focus);
  const CaromMaskSet rows = carom_table_get_rows_in_use (&picture->report.table) |
                            picture->light.row | self->visited_rows | 1U << picture->focus.mask;

  picture->shows_counts = carom_action_is_on (self->actions, "counts");
  carom_table_view_show (self->view, picture,
                         carom_action_is_on (self->actions, "all-rows") ? CAROM_ALL_MASKS : rows);
  gtk_label_set_text (self->cell_name, name);
  gtk_label_set_text (self->reasons, reasons);
  gtk_label_set_text (self->uses, uses);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
on_focused (CaromTableEditor *self, guint mask, CaromDirection from)
{
  self->picture.focus = (CaromCell){ mask, from };
  self->visited_rows |= 1U << mask;
  refresh (self);
}

static void
on_set (CaromTableEditor *self, CaromDirection to)
{
  const CaromCell cell = self->picture.focus;
  CaromTable table = self->picture.report.table;

  if (gtk_toggle_button_get_active (self->symmetry))
    carom_table_set_symmetric (&table, cell, to);
  else
    carom_table_set (&table, cell.mask, cell.from, to);
  carom_edit_table (carom_panel_get_scene (self), &table);
}

static void
on_unfold (CaromTableEditor *self)
{
  g_action_group_change_action_state (self->actions, "all-rows", g_variant_new_boolean (TRUE));
}

static void
on_option_changed (CaromTableEditor *self)
{
  self->visited_rows = 0;
  refresh (self);
}

static void
find_use (CaromTableEditor *self, CaromSense sense, const char *miss_notice)
{
  const CaromCell cell = self->picture.focus;
  g_autofree char *condition = g_strdup_printf ("event=any and mask=%u and from=%s", cell.mask,
                                                carom_direction_get_name (cell.from));

  carom_debugger_find (carom_panel_get_debugger (self), condition, sense, miss_notice);
}

static void
on_last_use (CaromTableEditor *self)
{
  find_use (self, CAROM_BACKWARD, _ ("No ball used this cell earlier"));
}

static void
on_next_use (CaromTableEditor *self)
{
  find_use (self, CAROM_FORWARD, _ ("No ball uses this cell later"));
}

/* The focus follows the look-ups, except while the user is at work in the table. */
static CaromCell
choose_focus (CaromTableEditor *self, const CaromTablePicture *next)
{
  const CaromTableLight *light = &next->light;
  const gboolean is_newly_lit =
      light->has_cell && !carom_table_light_equal (*light, self->picture.light);
  const gboolean is_in_use =
      (gtk_widget_get_state_flags (GTK_WIDGET (self->view)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  if (is_newly_lit && !is_in_use && !next->hides_focus)
    return (CaromCell){ g_bit_nth_lsf (light->row, -1), light->column };
  if (next->report.table.ways == self->picture.report.table.ways)
    return self->picture.focus;

  /* A cell that the printed table fills. */
  return next->report.table.ways == CAROM_EIGHT_WAYS ? (CaromCell){ 9, CAROM_DIRECTION_RIGHT_DOWN }
                                                     : (CaromCell){ 8, CAROM_DIRECTION_DOWN };
}

void
carom_table_editor_show (CaromTableEditor *self, const CaromCursor *cursor,
                         const CaromReading *reading, CaromFates *fates)
{
  const CaromTable *table =
      carom_bounce_setup_get_table (carom_bounce_get_setup (CAROM_BOUNCE (cursor->simulation)));
  CaromTablePicture next = { { *table, ((const CaromBounceState *) cursor->state)->uses, fates },
                             carom_table_light_new (reading),
                             .hides_focus =
                                 carom_debugger_is_predicting (carom_panel_get_debugger (self)) };
  const CaromTablePicture *old = &self->picture;
  const gboolean has_new_fates = carom_fate_map_assign (&self->known, (CaromFateMap){ fates });

  /* Most frames of play leave the table as it is. */
  if (!has_new_fates && next.hides_focus == old->hides_focus &&
      carom_table_equal (table, &old->report.table) &&
      memcmp (&next.report.uses, &old->report.uses, sizeof (CaromCellUses)) == 0 &&
      carom_table_light_equal (next.light, old->light))
    return;

  next.focus = choose_focus (self, &next);
  self->picture = next;
  if (carom_table_get_rows_in_use (table) == 0)
    on_unfold (self);
  refresh (self);
}

void
carom_table_editor_edit (CaromTableEditor *self, CaromCell cell)
{
  on_focused (self, cell.mask, cell.from);
  carom_table_view_offer_compass (self->view);
}

CaromArtwork *
carom_table_editor_export (CaromTableEditor *self)
{
  return carom_table_view_export (self->view);
}

static void
carom_table_editor_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  if (change & CAROM_CHANGE_SCENE)
    on_option_changed (CAROM_TABLE_EDITOR (panel));
}

static void
carom_table_editor_finalize (GObject *object)
{
  CaromTableEditor *self = CAROM_TABLE_EDITOR (object);

  carom_fate_map_clear (&self->known);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (carom_table_editor_parent_class)->finalize (object);
}

static void
carom_table_editor_class_init (CaromTableEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_table_editor_finalize;
  CAROM_PANEL_CLASS (klass)->update = carom_table_editor_update;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "table.copy", "s",
                                       "csv");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "table.paste",
                                       NULL);
  gtk_widget_class_set_css_name (widget_class, "tableeditor");
  g_type_ensure (CAROM_TYPE_DRAWING);
  g_type_ensure (CAROM_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/table-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, view);
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, cell_name);
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, reasons);
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, uses);
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, symmetry);
  gtk_widget_class_bind_template_callback (widget_class, on_focused);
  gtk_widget_class_bind_template_callback (widget_class, on_set);
  gtk_widget_class_bind_template_callback (widget_class, on_unfold);
  gtk_widget_class_bind_template_callback (widget_class, on_last_use);
  gtk_widget_class_bind_template_callback (widget_class, on_next_use);
}

static void
carom_table_editor_init (CaromTableEditor *self)
{
  static const GActionEntry options[] = { { "all-rows", .state = "false" },
                                          { "counts", .state = "false" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->preview, paint_preview, self);

  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), options, G_N_ELEMENTS (options),
                                   self);
  carom_add_table_actions (G_ACTION_MAP (self->actions), CAROM_PANEL (self));
  g_signal_connect_swapped (self->actions, "action-state-changed", G_CALLBACK (on_option_changed),
                            self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", self->actions);
}
