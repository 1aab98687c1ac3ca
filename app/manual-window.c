#include "app/manual-window.h"

#include "ui/common/controls.h"
#include "ui/common/markdown.h"
#include "ui/common/panel.h"

#include <glib/gi18n.h>

#define FOLDER CAROM_RESOURCE ("manual/")
#define TITLE_MARK "# "

/* In the order of the contents. The first page of a part has the part's heading. */
static const struct
{
  const char *name, *part;
} pages[] = {
  { "guide.md", N_ ("For Teachers and Pupils") },
  { "editing.md" },
  { "programs.md" },
  { "geometry.md" },
  { "games.md" },
  { "teaching.md" },
  { "homework.md" },
  { "handouts.md" },
  { "installing.md" },
  { "rules.md", N_ ("Reference") },
  { "geometry-rules.md" },
  { "game-rules.md" },
  { "breakpoints.md" },
  { "answers.md" },
  { "tables-and-mazes.md" },
  { "scene-format.md" },
  { "lesson-format.md" },
  { "command-line.md" },
  { "library.md" },
};

struct _CaromManualWindow
{
  AdwApplicationWindow parent_instance;

  GtkEditable *search;
  GtkListBox *contents;
  GtkAdjustment *scroll;
  AdwClamp *sheet;

  GtkWidget *wanted; /* What to scroll to once the page is laid out. */
};

G_DEFINE_FINAL_TYPE (CaromManualWindow, carom_manual_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
read_page (guint index)
{
  g_autofree char *path = g_strconcat (FOLDER, pages[index].name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

static gboolean
is_sought (CaromManualWindow *self, const char *text)
{
  return g_str_match_string (gtk_editable_get_text (self->search), text, TRUE);
}

static gboolean
filter_row (GtkListBoxRow *row, gpointer self)
{
  g_autofree char *text = read_page (gtk_list_box_row_get_index (row));

  return is_sought (self, text);
}

static const char *
get_part (GtkListBoxRow *row)
{
  int index = gtk_list_box_row_get_index (row);

  while (pages[index].part == NULL)
    index--;
  return pages[index].part;
}

/* A search may hide the first page of a part, so any row can have the heading. */
static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  GtkWidget *heading = NULL;

  if (before == NULL || get_part (before) != get_part (row))
    {
      heading = g_object_new (GTK_TYPE_LABEL, "label", _ (get_part (row)), "xalign", 0.0F, "wrap",
                              TRUE, "margin-start", 14, "margin-end", 14, "margin-top", 12,
                              "margin-bottom", 6, NULL);
      gtk_widget_add_css_class (heading, "heading");
    }
  gtk_list_box_row_set_header (row, heading);
}

/* Lights the labels that match the search, and wants the first. */
static void
light_matches (CaromManualWindow *self, GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    {
      const gboolean is_match = *gtk_editable_get_text (self->search) != '\0' &&
                                is_sought (self, gtk_label_get_text (GTK_LABEL (widget)));

      carom_widget_set_css_class (widget, "match", is_match);
      if (is_match && self->wanted == NULL)
        self->wanted = widget;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    light_matches (self, child);
}

static gboolean
scroll_to_wanted (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CaromManualWindow *self = CAROM_MANUAL_WINDOW (widget);
  graphene_rect_t bounds;

  if (self->wanted != NULL && gtk_widget_get_height (self->wanted) == 0)
    return G_SOURCE_CONTINUE;

  if (self->wanted != NULL &&
      gtk_widget_compute_bounds (self->wanted, GTK_WIDGET (self->sheet), &bounds))
    gtk_adjustment_set_value (self->scroll, bounds.origin.y - 12);
  return G_SOURCE_REMOVE;
}

static void
show_matches (CaromManualWindow *self)
{
  self->wanted = NULL;
  light_matches (self, adw_clamp_get_child (self->sheet));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_wanted, NULL, NULL);
}

static void
on_row_selected (CaromManualWindow *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_autofree char *text = read_page (gtk_list_box_row_get_index (row));

  adw_clamp_set_child (self->sheet, carom_markdown_new (text, FOLDER, "manual.follow"));
  gtk_adjustment_set_value (self->scroll, 0);
  show_matches (self);
}

static void
on_search_changed (CaromManualWindow *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->contents);

  gtk_list_box_invalidate_filter (self->contents);
  for (int i = 0; i < (int) G_N_ELEMENTS (pages) && (row == NULL || !filter_row (row, self)); i++)
    row = gtk_list_box_get_row_at_index (self->contents, i);
  if (filter_row (row, self))
    gtk_list_box_select_row (self->contents, row);
  show_matches (self);
}

/* A link is PAGE, PAGE#HEADING or #HEADING. */
static void
on_follow (GtkWidget *widget, const char *action, GVariant *link)
{
  CaromManualWindow *self = CAROM_MANUAL_WINDOW (widget);
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (link, NULL), "#", 2);

  gtk_editable_set_text (self->search, "");
  for (int i = 0; i < (int) G_N_ELEMENTS (pages); i++)
    if (g_strcmp0 (parts[0], pages[i].name) == 0)
      {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->contents, i);

        gtk_widget_grab_focus (GTK_WIDGET (row));
        gtk_list_box_select_row (self->contents, row);
      }

  show_matches (self);
  if (g_strv_length (parts) == 2)
    self->wanted = carom_markdown_find_heading (adw_clamp_get_child (self->sheet), parts[1]);
}

static void
carom_manual_window_dispose (GObject *object)
{
  CAROM_MANUAL_WINDOW (object)->wanted = NULL;

  G_OBJECT_CLASS (carom_manual_window_parent_class)->dispose (object);
}

static void
carom_manual_window_class_init (CaromManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_manual_window_dispose;

  gtk_widget_class_install_action (widget_class, "manual.follow", "s", on_follow);
  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("manual-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromManualWindow, search);
  gtk_widget_class_bind_template_child (widget_class, CaromManualWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, CaromManualWindow, scroll);
  gtk_widget_class_bind_template_child (widget_class, CaromManualWindow, sheet);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
add_to_contents (CaromManualWindow *self, guint index)
{
  g_autofree char *text = read_page (index);
  const char *start = text + strlen (TITLE_MARK);
  g_autofree char *title = g_strndup (start, strcspn (start, "\n"));
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", carom_short_label_new (title, NULL), NULL);

  carom_set_accessible_name (row, title);
  gtk_list_box_append (self->contents, row);
}

static void
carom_manual_window_init (CaromManualWindow *self)
{
  /* So that it can be read beside another window's dialog. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    add_to_contents (self, i);
  gtk_list_box_select_row (self->contents, gtk_list_box_get_row_at_index (self->contents, 0));
  gtk_list_box_set_filter_func (self->contents, filter_row, self, NULL);
  gtk_list_box_set_header_func (self->contents, update_heading, NULL, NULL);
}

void
carom_manual_window_present (GtkApplication *application)
{
  const GList *link = gtk_application_get_windows (application);

  while (link != NULL && !CAROM_IS_MANUAL_WINDOW (link->data))
    link = link->next;
  gtk_window_present (
      link != NULL ? link->data
                   : g_object_new (CAROM_TYPE_MANUAL_WINDOW, "application", application, NULL));
}
