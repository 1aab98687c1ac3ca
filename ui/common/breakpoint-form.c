#include "ui/common/breakpoint-form.h"

#include "core/sim/pattern.h"
#include "ui/common/controls.h"
#include "ui/common/squeeze-bin.h"

#include <glib/gi18n-lib.h>

/* Choosing from the lists writes the condition into the entry, which alone decides what is added.
 * It shows only for the kinds after the patterns, where a pupil can take the condition further or
 * type another: one for a program's variables, if there are any, and one for anything at all. */
struct _CaromBreakpointForm
{
  CaromPanel parent_instance;

  GtkDropDown *kind;
  GtkDropDown *values[CAROM_PATTERN_MAX_FIELDS];
  GtkBox *choices;
  GtkEntry *entry;
  GtkLabel *error;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (CaromBreakpointForm, carom_breakpoint_form, CAROM_TYPE_PANEL)

static const CaromVocabulary *
get_vocabulary (CaromBreakpointForm *self)
{
  return carom_debugger_get_vocabulary (carom_panel_get_debugger (self));
}

/* NULL for a kind that is typed. */
static const CaromPattern *
get_pattern (CaromBreakpointForm *self)
{
  const guint kind = gtk_drop_down_get_selected (self->kind);

  return kind < get_vocabulary (self)->n_patterns ? &get_vocabulary (self)->patterns[kind] : NULL;
}

static const CaromField *
get_field (CaromBreakpointForm *self, guint index)
{
  const CaromPattern *pattern = get_pattern (self);

  if (pattern == NULL || pattern->fields[index] == NULL)
    return NULL;
  return carom_vocabulary_find_field (get_vocabulary (self), pattern->fields[index]);
}

static GtkStringList *
list_variables (CaromBreakpointForm *self)
{
  const CaromVocabulary *vocabulary = get_vocabulary (self);
  GtkStringList *names = gtk_string_list_new (NULL);

  for (guint i = 0; i < vocabulary->n_fields; i++)
    if (vocabulary->fields[i].is_variable)
      gtk_string_list_append (names, vocabulary->fields[i].name);
  return names;
}

static gboolean
is_about_variable (CaromBreakpointForm *self)
{
  const guint kind = gtk_drop_down_get_selected (self->kind);

  return kind == get_vocabulary (self)->n_patterns &&
         kind + 1 < g_list_model_get_n_items (gtk_drop_down_get_model (self->kind));
}

/* The value is for the user to type over. */
static void
write_variable (CaromBreakpointForm *self)
{
  GtkStringObject *name = gtk_drop_down_get_selected_item (self->values[0]);
  g_autofree char *condition = g_strconcat (gtk_string_object_get_string (name), "=1", NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), condition);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), (int) strlen (condition) - 1, -1);
}

static int
get_first_value (const CaromField *field)
{
  return field->role == CAROM_FIELD_ACTOR ? 1 : field->min;
}

static void
write_condition (CaromBreakpointForm *self)
{
  int values[CAROM_PATTERN_MAX_FIELDS] = { 0 };

  if (!self->is_filling && is_about_variable (self))
    write_variable (self);
  if (self->is_filling || get_pattern (self) == NULL)
    return;

  for (guint i = 0; i < CAROM_PATTERN_MAX_FIELDS && get_field (self, i) != NULL; i++)
    values[i] =
        get_first_value (get_field (self, i)) + (int) gtk_drop_down_get_selected (self->values[i]);

  g_autofree char *condition =
      carom_pattern_to_condition (get_pattern (self), get_vocabulary (self), values);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), condition);
}

static void
offer_values (CaromBreakpointForm *self, GtkDropDown *list, const CaromField *field)
{
  const guint n_actors =
      carom_simulation_get_n_actors (carom_scene_get_simulation (carom_panel_get_scene (self)));
  const int last = field->role == CAROM_FIELD_ACTOR ? (int) MAX (n_actors, 1) : field->max;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (int value = get_first_value (field); value <= last; value++)
    gtk_string_list_take (labels, carom_field_describe_value (field, value));
  gtk_drop_down_set_model (list, G_LIST_MODEL (labels));
  carom_set_accessible_name (list, _ (field->label));
}

static void
on_kind_chosen (CaromBreakpointForm *self)
{
  self->is_filling = TRUE;
  for (guint i = 0; i < CAROM_PATTERN_MAX_FIELDS; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->values[i]), get_field (self, i) != NULL);
      if (get_field (self, i) != NULL)
        offer_values (self, self->values[i], get_field (self, i));
    }
  if (is_about_variable (self))
    {
      g_autoptr (GtkStringList) names = list_variables (self);

      gtk_widget_show (GTK_WIDGET (self->values[0]));
      gtk_drop_down_set_model (self->values[0], G_LIST_MODEL (names));
      carom_set_accessible_name (self->values[0], _ ("Variable"));
    }
  self->is_filling = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->entry), get_pattern (self) == NULL);
  if (get_pattern (self) == NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  write_condition (self);
}

static void
on_edited (CaromBreakpointForm *self)
{
  carom_show_error (self->entry, self->error, NULL);
}

static void
on_add (CaromBreakpointForm *self)
{
  g_autoptr (GError) error = NULL;

  if (carom_scene_add_breakpoint (carom_panel_get_scene (self),
                                  gtk_editable_get_text (GTK_EDITABLE (self->entry)), TRUE, &error))
    {
      if (get_pattern (self) == NULL && !is_about_variable (self))
        gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
      /* Out of the text field, so that Space plays. */
      gtk_widget_grab_focus (GTK_WIDGET (self->kind));
    }
  carom_show_error (self->entry, self->error, error);
}

static void
carom_breakpoint_form_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromBreakpointForm *self = CAROM_BREAKPOINT_FORM (panel);
  const CaromVocabulary *vocabulary = carom_debugger_get_vocabulary (debugger);

  if (!(change & CAROM_CHANGE_SIMULATION))
    return;

  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);
  for (guint i = 0; i < vocabulary->n_patterns; i++)
    gtk_string_list_append (kinds, _ (vocabulary->patterns[i].label));

  g_autoptr (GtkStringList) variables = list_variables (self);

  if (g_list_model_get_n_items (G_LIST_MODEL (variables)) > 0)
    gtk_string_list_append (kinds, _ ("Variable"));
  gtk_string_list_append (kinds, _ ("Typed condition"));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (kinds));
  gtk_entry_set_placeholder_text (self->entry, vocabulary->example_condition);
  on_kind_chosen (self);
}

static void
carom_breakpoint_form_class_init (CaromBreakpointFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_breakpoint_form_update;

  g_type_ensure (CAROM_TYPE_SQUEEZE_BIN);
  gtk_widget_class_set_css_name (widget_class, "breakpointform");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/breakpoint-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBreakpointForm, kind);
  gtk_widget_class_bind_template_child (widget_class, CaromBreakpointForm, choices);
  gtk_widget_class_bind_template_child (widget_class, CaromBreakpointForm, entry);
  gtk_widget_class_bind_template_child (widget_class, CaromBreakpointForm, error);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
carom_breakpoint_form_init (CaromBreakpointForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < CAROM_PATTERN_MAX_FIELDS; i++)
    {
      self->values[i] = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
      gtk_widget_set_hexpand (GTK_WIDGET (self->values[i]), TRUE);
      g_signal_connect_object (self->values[i], "notify::selected", G_CALLBACK (write_condition),
                               self, G_CONNECT_SWAPPED);
      gtk_box_append (self->choices, GTK_WIDGET (self->values[i]));
    }
}
