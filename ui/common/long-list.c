#include "ui/common/long-list.h"

#include "ui/common/controls.h"
#include "ui/common/panel.h"
#include "ui/common/row-numbers.h"

#include <glib/gi18n-lib.h>

#define MAX_LINES 4

struct _CaromLongList
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListView *view;
  CaromRowNumbers *numbers;

  const CaromLongListKind *kind;
  gpointer owner;
  GHashTable *rows; /* From each GtkListItem to its Row. */
};

G_DEFINE_FINAL_TYPE (CaromLongList, carom_long_list, ADW_TYPE_BIN)

typedef struct
{
  CaromLongList *list;
  guint index; /* GTK_INVALID_LIST_POSITION while it waits to be used again. */
  GtkWidget *box, *title, *subtitle;
  GtkSwitch *control;
} Row;

static void
on_switched (Row *row)
{
  row->list->kind->set_on (row->list->owner, row->index, gtk_switch_get_active (row->control));
}

static void
on_remove (Row *row)
{
  row->list->kind->remove (row->list->owner, row->index);
}

static void
on_activate (CaromLongList *self, guint index)
{
  self->kind->activate (self->owner, index);
}

/* A list's row would take these keys for itself before they reached the window. */
static void
add_control (Row *row, GtkWidget *control)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter|space"),
                        GTK_SHORTCUT_ACTION (g_object_ref (gtk_activate_action_get ()))));
  gtk_widget_add_controller (control, keys);
  gtk_box_append (GTK_BOX (row->box), control);
}

/* Only a text that someone has made very long loses its end. */
static GtkWidget *
create_label (const char *css_class)
{
  GtkWidget *label = carom_short_label_new ("", css_class);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", MAX_LINES, NULL);
  return label;
}

static void
on_setup (CaromLongList *self, GtkListItem *item)
{
  Row *row = g_new (Row, 1);
  GtkWidget *remove = carom_icon_button_new ("user-trash-symbolic", _ (self->kind->remove_name));
  GtkBox *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                               TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  *row = (Row){
    .list = self,
    .index = GTK_INVALID_LIST_POSITION,
    .box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12),
    .title = create_label (NULL),
    .subtitle = create_label ("subtitle"),
  };
  if (self->kind->set_on != NULL)
    {
      row->control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
      g_signal_connect_swapped (row->control, "notify::active", G_CALLBACK (on_switched), row);
      add_control (row, GTK_WIDGET (row->control));
    }
  gtk_box_append (text, row->title);
  gtk_box_append (text, row->subtitle);
  gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (text));
  add_control (row, remove);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), row);

  gtk_widget_add_css_class (row->box, "padded");
  gtk_list_item_set_activatable (item, self->kind->activate != NULL);
  gtk_list_item_set_child (item, row->box);
  g_hash_table_insert (self->rows, item, row);
}

static void
on_teardown (CaromLongList *self, GtkListItem *item)
{
  g_hash_table_remove (self->rows, item);
}

static void
fill (Row *row)
{
  const CaromLongListRow content = row->list->kind->describe (row->list->owner, row->index);

  gtk_label_set_text (GTK_LABEL (row->title), content.title);
  gtk_label_set_text (GTK_LABEL (row->subtitle), content.subtitle);
  gtk_widget_set_visible (row->subtitle, *content.subtitle != '\0');
  carom_widget_set_css_class (row->box, "current", content.is_current);
  carom_set_accessible_name (gtk_widget_get_parent (row->box), content.title);
  if (row->control != NULL)
    {
      g_signal_handlers_block_by_func (row->control, on_switched, row);
      gtk_switch_set_active (row->control, content.is_on);
      g_signal_handlers_unblock_by_func (row->control, on_switched, row);
      carom_set_accessible_name (row->control, content.title);
    }
  g_free (content.title);
}

static void
on_bind (CaromLongList *self, GtkListItem *item)
{
  Row *row = g_hash_table_lookup (self->rows, item);

  /* Rows come and go only at the end, so one that is in use keeps its position. */
  row->index = gtk_list_item_get_position (item);
  fill (row);
}

static void
on_unbind (CaromLongList *self, GtkListItem *item)
{
  Row *row = g_hash_table_lookup (self->rows, item);

  row->index = GTK_INVALID_LIST_POSITION;
}

/* Tab visits one row and its controls, and then leaves; the arrows move from row to row. */
static gboolean
carom_long_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *view = GTK_WIDGET (CAROM_LONG_LIST (widget)->view);
  GtkWidget *row = gtk_widget_get_focus_child (view);
  const gboolean is_backward = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_LEFT;

  if (gtk_widget_get_focus_child (widget) == NULL || row == NULL)
    return gtk_widget_grab_focus (view);
  if (is_backward && gtk_widget_is_focus (row))
    return FALSE;
  return gtk_widget_child_focus (gtk_widget_get_first_child (row), direction) ||
         (is_backward && gtk_widget_grab_focus (row));
}

static void
carom_long_list_finalize (GObject *object)
{
  g_hash_table_unref (CAROM_LONG_LIST (object)->rows);

  G_OBJECT_CLASS (carom_long_list_parent_class)->finalize (object);
}

static void
carom_long_list_class_init (CaromLongListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_long_list_finalize;
  widget_class->focus = carom_long_list_focus;

  g_type_ensure (CAROM_TYPE_ROW_NUMBERS);
  gtk_widget_class_set_css_name (widget_class, "longlist");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/long-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromLongList, scroller);
  gtk_widget_class_bind_template_child (widget_class, CaromLongList, view);
  gtk_widget_class_bind_template_child (widget_class, CaromLongList, numbers);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_teardown);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
carom_long_list_init (CaromLongList *self)
{
  self->rows = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
carom_long_list_bind (CaromLongList *self, const CaromLongListKind *kind, gpointer owner)
{
  self->kind = kind;
  self->owner = owner;
  carom_set_accessible_name (self->view, _ (kind->name));
  gtk_list_view_set_single_click_activate (self->view, kind->activate != NULL);
  gtk_scrolled_window_set_max_content_height (self->scroller, kind->max_height);
}

void
carom_long_list_refresh (CaromLongList *self, guint n_rows)
{
  GHashTableIter iter;
  gpointer row = NULL;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, &row))
    if (((Row *) row)->index < n_rows)
      fill (row);
  carom_row_numbers_set_length (self->numbers, n_rows);
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
}
