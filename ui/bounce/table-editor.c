#include "ui/bounce/table-editor.h"

#include "core/bounce/edit/edits.h"
#include "core/bounce/edit/fate-map.h"
#include "ui/bounce/table-actions.h"
#include "ui/bounce/table-note.h"
#include "ui/bounce/table-view.h"
#include "ui/common/actions.h"

#include <glib/gi18n-lib.h>

struct _CaromTableEditor
{
  CaromPanel parent_instance;

  CaromTableView *view;
  GtkWidget *footer;
  CaromTableNote *note;

  GActionGroup *actions;
  CaromFateMap known; /* Keeps the picture's fates alive. */
  CaromTablePicture picture;
  CaromTable table;          /* The picture's may have a cell covered. */
  CaromMaskSet visited_rows; /* They stay unfolded, so that rows do not move under the pointer. */
  gboolean is_chosen;        /* The user put the focus where it is, and not a look-up. */
  gboolean is_warning;
  gboolean is_predicting;
  gboolean shows_gaps;
  gboolean hides_masks, hides_answers;
};

G_DEFINE_FINAL_TYPE (CaromTableEditor, carom_table_editor, CAROM_TYPE_PANEL)

static gboolean
hides_warnings (const CaromTableEditor *self)
{
  return !(self->is_warning || self->shows_gaps) || self->is_predicting ||
         !gtk_widget_get_visible (self->footer);
}

static void
refresh (CaromTableEditor *self)
{
  CaromTablePicture *picture = &self->picture;
  const gboolean is_lit = carom_table_light_is_on (picture->light, picture->focus);
  const gboolean is_missing =
      is_lit && carom_report_get_entry (&picture->report, picture->focus) == CAROM_DIRECTION_NONE;

  self->visited_rows |= picture->light.row | 1U << picture->focus.mask;
  if (self->shows_gaps)
    self->visited_rows |= carom_report_find_gaps (&picture->report);

  picture->shows_counts = carom_action_is_on (self->actions, "counts");
  picture->hides_focus = !self->is_chosen && !is_lit;
  picture->hides_warnings = hides_warnings (self);
  picture->hides_masks = self->hides_masks;
  picture->hides_answers = self->hides_answers;
  carom_table_view_show (self->view, picture,
                         carom_action_is_on (self->actions, "all-rows")
                             ? CAROM_ALL_MASKS
                             : carom_table_get_rows_in_use (&self->table) | self->visited_rows);
  carom_table_note_show (self->note, picture,
                         (self->is_chosen || is_missing) && !self->is_predicting);
}

static void
on_focused (CaromTableEditor *self, guint mask, CaromDirection from)
{
  self->picture.focus = (CaromCell){ mask, from };
  self->is_chosen = TRUE;
  refresh (self);
}

static void
on_set (CaromTableEditor *self, CaromDirection to)
{
  const CaromCell cell = self->picture.focus;
  CaromTable table = self->table;

  self->is_chosen = TRUE;
  if (carom_action_is_on (self->actions, "symmetry"))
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
on_option_changed (CaromTableEditor *self, const char *name)
{
  if (g_str_equal (name, "all-rows"))
    self->visited_rows = 0;
  if (!g_str_equal (name, "ways"))
    refresh (self);
}

static void
find_use (CaromTableEditor *self, CaromSense sense, const char *miss_notice)
{
  const CaromCell cell = self->picture.focus;
  g_autofree char *condition = g_strdup_printf ("event=any and mask=%u and from=%s", cell.mask,
                                                carom_direction_get_name (cell.from));

  on_focused (self, cell.mask, cell.from);
  carom_debugger_find (carom_panel_get_debugger (self), condition, sense, miss_notice);
}

static void
on_last_use (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  find_use (self, CAROM_BACKWARD, _ ("No ball used this cell earlier"));
}

static void
on_next_use (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  find_use (self, CAROM_FORWARD, _ ("No ball uses this cell later"));
}

static void
change_ways (CaromTableEditor *self, CaromWays ways)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "ways");

  /* A cell that the original table fills. */
  self->picture.focus = ways == CAROM_EIGHT_WAYS ? (CaromCell){ 9, CAROM_DIRECTION_RIGHT_DOWN }
                                                 : (CaromCell){ 8, CAROM_DIRECTION_DOWN };
  self->picture.light = (CaromTableLight){ 0 };
  self->is_chosen = FALSE;
  self->visited_rows = 0;
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_printf ("%d", ways));
}

/* The focus follows the look-ups, except while the user is at work in the table. */
static void
follow_light (CaromTableEditor *self, CaromTableLight light)
{
  const gboolean has_keyboard =
      (gtk_widget_get_state_flags (GTK_WIDGET (self->view)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  const gboolean is_newly_lit =
      light.has_cell && !carom_table_light_equal (light, self->picture.light);
  const CaromCell cell = { g_bit_nth_lsf (light.row, -1), light.column };

  self->picture.light = light;
  if (!is_newly_lit || (self->is_chosen && has_keyboard) ||
      carom_cell_equal (cell, self->picture.focus))
    return;

  self->picture.focus = cell;
  self->is_chosen = FALSE;
}

static void
take_table (CaromTableEditor *self, const CaromTable *table)
{
  if (table->ways != self->table.ways)
    change_ways (self, table->ways);
  else if (!carom_table_equal (table, &self->table))
    {
      /* A row that the edit has emptied stays where it is. */
      self->visited_rows |= carom_table_get_rows_in_use (&self->table);
      self->is_warning = TRUE;
    }
  self->table = *table;
}

static gboolean
has_stopped_ball (const CaromBounceState *state, const CaromBounceSetup *setup)
{
  for (guint ball = 0; ball < setup->starts->len; ball++)
    if (state->balls[ball].direction == CAROM_DIRECTION_NONE)
      return TRUE;
  return FALSE;
}

void
carom_table_editor_show (CaromTableEditor *self, const CaromReading *reading, CaromFates *fates,
                         gboolean shows_gaps)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const CaromBounceState *state = cursor->state;
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (cursor->simulation));
  const CaromTable *table = carom_bounce_setup_get_table (setup);
  const CaromTableLight light = carom_table_light_new (reading);
  const gboolean is_predicting = carom_debugger_is_predicting (debugger);
  const gboolean has_new_fates = carom_fate_map_assign (&self->known, (CaromFateMap){ fates });
  CaromTablePicture *picture = &self->picture;

  self->is_warning = self->is_warning || has_stopped_ball (state, setup);

  /* Most frames of play leave the table as it is. */
  if (!has_new_fates && is_predicting == self->is_predicting && shows_gaps == self->shows_gaps &&
      self->hides_masks == picture->hides_masks && self->hides_answers == picture->hides_answers &&
      hides_warnings (self) == picture->hides_warnings && carom_table_equal (table, &self->table) &&
      memcmp (&state->uses, &picture->report.uses, sizeof (CaromCellUses)) == 0 &&
      (setup->rule != NULL) == picture->report.has_program &&
      carom_table_light_equal (light, picture->light))
    return;

  if (self->shows_gaps && !shows_gaps)
    self->visited_rows = 0;
  /* A class would take a ringed cell for the answer. */
  self->is_chosen &= is_predicting == self->is_predicting;
  self->is_predicting = is_predicting;
  self->shows_gaps = shows_gaps;
  take_table (self, table);
  follow_light (self, light);

  picture->report = (CaromTableReport){ *table, state->uses, fates, setup->rule != NULL };
  if (light.is_covered)
    carom_table_set (&picture->report.table, g_bit_nth_lsf (light.row, -1), light.column,
                     CAROM_DIRECTION_NONE);
  if (carom_table_get_rows_in_use (table) == 0 && self->visited_rows == 0)
    self->visited_rows = CAROM_ALL_MASKS;
  refresh (self);
}

void
carom_table_editor_start_afresh (CaromTableEditor *self)
{
  /* A lesson's next step may have no menu with which to switch them off. */
  static const char *const options[] = { "all-rows", "counts", "symmetry" };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (carom_action_is_on (self->actions, options[i]))
      g_action_group_change_action_state (self->actions, options[i], g_variant_new_boolean (FALSE));

  /* Every table differs from this one in its ways, and so is taken as new and not as an edit. */
  self->table = (CaromTable){ 0 };
  self->is_warning = FALSE;
  carom_table_view_start_afresh (self->view);
}

void
carom_table_editor_start_warning (CaromTableEditor *self)
{
  self->is_warning = TRUE;
}

void
carom_table_editor_set_explained (CaromTableEditor *self, gboolean is_explained)
{
  gtk_widget_set_visible (self->footer, is_explained);
}

void
carom_table_editor_keep_back (CaromTableEditor *self, gboolean hides_masks, gboolean hides_answers)
{
  self->hides_masks = hides_masks;
  self->hides_answers = hides_answers;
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

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "table.copy", "s",
                                       "csv");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "table.paste",
                                       NULL);
  gtk_widget_class_set_css_name (widget_class, "tableeditor");
  g_type_ensure (CAROM_TYPE_TABLE_NOTE);
  g_type_ensure (CAROM_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/table-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, view);
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, footer);
  gtk_widget_class_bind_template_child (widget_class, CaromTableEditor, note);
  gtk_widget_class_bind_template_callback (widget_class, on_focused);
  gtk_widget_class_bind_template_callback (widget_class, on_set);
  gtk_widget_class_bind_template_callback (widget_class, on_unfold);
}

static void
carom_table_editor_init (CaromTableEditor *self)
{
  static const GActionEntry options[] = {
    { "all-rows", .state = "false" }, { "counts", .state = "false" },
    { "symmetry", .state = "false" }, { "last-use", on_last_use },
    { "next-use", on_next_use },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), options, G_N_ELEMENTS (options),
                                   self);
  carom_add_table_actions (G_ACTION_MAP (self->actions), CAROM_PANEL (self));
  g_signal_connect_swapped (self->actions, "action-state-changed", G_CALLBACK (on_option_changed),
                            self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", self->actions);
}
