#include "ui/bounce/blame-list.h"

#include "core/base/text.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/paint/cell-painter.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 46

struct _CaromBlameList
{
  AdwBin parent_instance;

  GtkLabel *summary;
  GtkListBox *list;

  CaromFateMap map;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (CaromBlameList, carom_blame_list, ADW_TYPE_BIN)

typedef struct
{
  CaromCell cell;
  CaromWays ways;
} Subject;

static void
paint_cell (gpointer data, const CaromPen *pen, double width, double height)
{
  const Subject *subject = data;

  carom_paint_cell_preview (pen, (CaromRect){ 1, 1, width - 2, height - 2 }, subject->cell,
                            CAROM_DIRECTION_NONE, subject->ways);
}

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, NULL);
}

static GtkWidget *
lay_out_row (Subject *subject, const char *title, const char *subtitle)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                               TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *picture = GTK_WIDGET (carom_ornament_new (PICTURE_SIZE, paint_cell, subject));
  GtkWidget *count = create_label (subtitle);

  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (count, "subtitle");
  gtk_box_append (text, create_label (title));
  gtk_box_append (text, count);
  gtk_box_append (box, picture);
  gtk_box_append (box, GTK_WIDGET (text));
  gtk_box_append (box, gtk_image_new_from_icon_name ("go-next-symbolic"));
  return GTK_WIDGET (box);
}

static GtkWidget *
create_row (CaromBlame blame, CaromWays ways)
{
  Subject *subject = g_memdup2 (&(Subject){ blame.cell, ways }, sizeof (Subject));
  g_autofree char *count = carom_text_from_count (blame.n_starts);
  g_autofree char *title = g_strdup_printf (_ ("Mask %u, heading %s"), blame.cell.mask,
                                            carom_direction_get_label (blame.cell.from));
  g_autofree char *subtitle = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "stops %s start", "stops %s starts", blame.n_starts), count);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", lay_out_row (subject, title, subtitle), NULL);

  gtk_widget_add_css_class (row, "padded");
  carom_set_accessible_name (row, title);
  g_object_set_data_full (G_OBJECT (row), "subject", subject, g_free);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(uu)", blame.cell.mask, blame.cell.from);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "page.edit-cell");
  return row;
}

static void
list_blame (CaromBlameList *self)
{
  g_autoptr (GArray) ranking = carom_fates_rank_blame (self->map.fates, self->map.direction);
  g_autofree char *totals = carom_fate_map_summarize (self->map);
  g_autofree char *summary =
      g_strdup_printf (ranking->len > 0 ? _ ("%s. These empty cells are to blame:")
                                        : _ ("%s. No empty cell is to blame."),
                       totals);

  gtk_label_set_text (self->summary, summary);
  for (guint i = 0; i < ranking->len; i++)
    gtk_list_box_append (self->list, create_row (g_array_index (ranking, CaromBlame, i),
                                                 carom_fates_get_ways (self->map.fates)));
}

/* There may be over a hundred rows, too many to make unseen after every edit. */
static void
refresh (CaromBlameList *self)
{
  if (!self->is_stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_stale = FALSE;
  carom_list_box_clear (self->list);
  if (self->map.fates != NULL)
    list_blame (self);
  else
    gtk_label_set_text (
        self->summary,
        _ ("The starts have not all been tried yet, or are hidden for a prediction."));
  gtk_widget_set_visible (GTK_WIDGET (self->list),
                          gtk_list_box_get_row_at_index (self->list, 0) != NULL);
}

void
carom_blame_list_show (CaromBlameList *self, CaromFateMap map)
{
  self->is_stale |= carom_fate_map_assign (&self->map, map);
  refresh (self);
}

static void
carom_blame_list_finalize (GObject *object)
{
  carom_fate_map_clear (&CAROM_BLAME_LIST (object)->map);

  G_OBJECT_CLASS (carom_blame_list_parent_class)->finalize (object);
}

static void
carom_blame_list_class_init (CaromBlameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_blame_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/blame-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBlameList, summary);
  gtk_widget_class_bind_template_child (widget_class, CaromBlameList, list);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
carom_blame_list_init (CaromBlameList *self)
{
  self->is_stale = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
