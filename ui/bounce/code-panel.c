#include "ui/bounce/code-panel.h"

#include "core/bounce/custom/custom-reading.h"
#include "core/bounce/edit/edits.h"
#include "core/programs/built-in.h"
#include "ui/common/code-view.h"
#include "ui/common/listing.h"
#include "ui/common/squeeze-bin.h"

#include <glib/gi18n-lib.h>

#define ON_LINE "line="

struct _CaromCodePanel
{
  CaromPanel parent_instance;

  GtkStack *stack;
  CaromListing *listing;
  CaromCodeView *view;
  GtkStack *buttons;
  GtkWidget *edit_button;
  GtkWidget *restore_button;
};

G_DEFINE_FINAL_TYPE (CaromCodePanel, carom_code_panel, CAROM_TYPE_PANEL)

static void
on_edit (CaromCodePanel *self)
{
  CaromScene *scene = carom_panel_get_scene (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromProgram) program = carom_built_in_program_load (
      carom_scene_get_setup (scene)->ways == CAROM_FOUR_WAYS ? "four-way" : "eight-way", NULL);

  if (carom_edit_program (scene, program, NULL, &error))
    gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
  else
    carom_debugger_notify (carom_panel_get_debugger (self), error->message);
}

static void
on_restore (CaromCodePanel *self)
{
  carom_code_view_flush (self->view);
  carom_edit_program (carom_panel_get_scene (self), NULL, NULL, NULL);
  gtk_widget_grab_focus (self->edit_button);
  carom_debugger_notify (carom_panel_get_debugger (self),
                         _ ("The built-in rule is back. Undo returns to your program."));
}

static void
on_edited (CaromCodePanel *self)
{
  CaromScene *scene = carom_panel_get_scene (self);
  const gboolean is_amending = carom_code_view_is_amending (self->view);

  /* The limit on a frame's moves is the same for every program, so this cannot fail. */
  carom_edit_program (scene, carom_code_view_get_program (self->view),
                      carom_code_view_get_draft (self->view), NULL);
  if (is_amending)
    carom_scene_join_last_edits (scene);
}

static void
on_breakpoint_toggled (CaromCodePanel *self, int line)
{
  CaromScene *scene = carom_panel_get_scene (self);
  g_autofree char *condition = g_strdup_printf (ON_LINE "%d", line);
  g_autoptr (GError) error = NULL;
  guint index = 0;

  if (carom_scene_find_breakpoint (scene, condition, &index) &&
      carom_scene_get_breakpoint (scene, index)->enabled)
    carom_scene_remove_breakpoint (scene, index);
  else if (!carom_scene_add_breakpoint (scene, condition, TRUE, &error))
    carom_debugger_notify (carom_panel_get_debugger (self), error->message);
}

static void
show_breakpoints (CaromCodePanel *self, CaromScene *scene)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < carom_scene_get_n_breakpoints (scene); i++)
    {
      const CaromBreakpoint *breakpoint = carom_scene_get_breakpoint (scene, i);
      guint64 line = 0;

      if (breakpoint->enabled && g_str_has_prefix (breakpoint->condition, ON_LINE) &&
          g_ascii_string_to_unsigned (breakpoint->condition + strlen (ON_LINE), 10, 1, G_MAXINT,
                                      &line, NULL))
        g_array_append_vals (lines, &(int){ (int) line }, 1);
    }
  carom_code_view_set_breakpoints (self->view, (const int *) lines->data, lines->len);
}

static void
carom_code_panel_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromCodePanel *self = CAROM_CODE_PANEL (panel);
  CaromScene *scene = carom_debugger_get_scene (debugger);
  const CaromCustomRule *rule = carom_scene_get_setup (scene)->rule;

  if (!(change & (CAROM_CHANGE_SIMULATION | CAROM_CHANGE_BREAKPOINTS)))
    return;

  if (rule != NULL)
    {
      carom_code_view_set_program (self->view, carom_custom_rule_get_program (rule),
                                   carom_custom_rule_get_draft (rule));
      show_breakpoints (self, scene);
    }
  gtk_stack_set_visible_child (self->stack,
                               rule != NULL ? GTK_WIDGET (self->view) : GTK_WIDGET (self->listing));
  gtk_stack_set_visible_child (self->buttons,
                               rule != NULL ? self->restore_button : self->edit_button);
}

void
carom_code_panel_show (CaromCodePanel *self, const CaromReading *reading, int line)
{
  const gboolean is_custom = reading != NULL && reading->custom_setup != NULL;
  guint n_steps = 0;
  g_autoptr (CaromRecord) record = is_custom ? carom_reading_dup_record (reading, &n_steps) : NULL;

  carom_code_view_show_record (self->view, record, n_steps);
  carom_listing_light (self->listing, is_custom ? CAROM_NO_LINE : line);
}

static void
carom_code_panel_class_init (CaromCodePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_code_panel_update;

  g_type_ensure (CAROM_TYPE_CODE_VIEW);
  g_type_ensure (CAROM_TYPE_LISTING);
  g_type_ensure (CAROM_TYPE_SQUEEZE_BIN);
  gtk_widget_class_set_css_name (widget_class, "codepanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/code-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromCodePanel, stack);
  gtk_widget_class_bind_template_child (widget_class, CaromCodePanel, listing);
  gtk_widget_class_bind_template_child (widget_class, CaromCodePanel, view);
  gtk_widget_class_bind_template_child (widget_class, CaromCodePanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, CaromCodePanel, edit_button);
  gtk_widget_class_bind_template_child (widget_class, CaromCodePanel, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_restore);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_breakpoint_toggled);
}

static void
carom_code_panel_init (CaromCodePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_code_view_set_names (self->view, carom_custom_rule_names);
}
