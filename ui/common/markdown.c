#include "ui/common/markdown.h"

#include <md4c.h>

#define ANCHOR "carom-anchor"

typedef struct
{
  const char *folder;
  GQuark action;
  GtkBox *column;
  GString *markup; /* Of the block so far. */

  GtkGrid *grid; /* The table or list that is being filled. */
  int x, y;
  guint number; /* Of the list's next item, or 0 for bullets. */
  char *picture;
} Builder;

static gboolean
on_link (GtkWidget *label, const char *address, gpointer action)
{
  gtk_widget_activate_action (label, g_quark_to_string (GPOINTER_TO_UINT (action)), "s", address);
  return TRUE;
}

static GtkWidget *
take_label (Builder *builder, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, "wrap", TRUE,
                                   "selectable", TRUE, NULL);

  gtk_label_set_markup (GTK_LABEL (label), g_strchomp (builder->markup->str));
  g_string_truncate (builder->markup, 0);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link),
                    GUINT_TO_POINTER (builder->action));
  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

static char *
dup_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *c = heading; *c != '\0'; c++)
    if (g_ascii_isalnum (*c) || *c == '-' || *c == ' ')
      g_string_append_c (anchor, *c == ' ' ? '-' : g_ascii_tolower (*c));
  return g_string_free (anchor, FALSE);
}

static void
add_heading (Builder *builder, guint level)
{
  static const char *const styles[] = { "title-1", "title-3", "heading" };
  GtkWidget *label = take_label (builder, styles[MIN (level, G_N_ELEMENTS (styles)) - 1]);

  g_object_set_data_full (G_OBJECT (label), ANCHOR,
                          dup_anchor (gtk_label_get_text (GTK_LABEL (label))), g_free);
  gtk_box_append (builder->column, label);
}

static void
add_code (Builder *builder)
{
  GtkWidget *label = take_label (builder, "monospace");

  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD_CHAR);
  gtk_box_append (builder->column, label);
}

static void
add_paragraph (Builder *builder)
{
  g_autofree char *picture = g_steal_pointer (&builder->picture);
  g_autoptr (GtkWidget) label = g_object_ref_sink (take_label (builder, NULL));

  if (picture == NULL)
    {
      gtk_box_append (builder->column, label);
      return;
    }

  GtkWidget *view = gtk_picture_new_for_resource (picture);

  gtk_picture_set_alternative_text (GTK_PICTURE (view), gtk_label_get_text (GTK_LABEL (label)));
  gtk_widget_set_size_request (view, -1, 380);
  gtk_box_append (builder->column, view);
}

static void
begin_grid (Builder *builder, const char *css_class)
{
  builder->grid = GTK_GRID (gtk_grid_new ());
  builder->y = -1;
  gtk_widget_add_css_class (GTK_WIDGET (builder->grid), css_class);
  gtk_box_append (builder->column, GTK_WIDGET (builder->grid));
}

static void
begin_row (Builder *builder)
{
  builder->x = 0;
  builder->y++;
}

static void
add_cell (Builder *builder, const char *css_class)
{
  gtk_grid_attach (builder->grid, take_label (builder, css_class), builder->x++, builder->y, 1, 1);
}

static void
begin_item (Builder *builder)
{
  g_autofree char *mark =
      builder->number > 0 ? g_strdup_printf ("%u.", builder->number++) : g_strdup ("•");

  begin_row (builder);
  gtk_grid_attach (builder->grid,
                   g_object_new (GTK_TYPE_LABEL, "label", mark, "yalign", 0.0F, NULL), builder->x++,
                   builder->y, 1, 1);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *builder = data;

  if (type == MD_BLOCK_TABLE)
    begin_grid (builder, "table");
  else if (type == MD_BLOCK_TR)
    begin_row (builder);
  else if (type == MD_BLOCK_LI)
    begin_item (builder);
  else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    {
      begin_grid (builder, "list");
      builder->number = type == MD_BLOCK_OL ? ((const MD_BLOCK_OL_DETAIL *) detail)->start : 0;
    }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *builder = data;

  if (type == MD_BLOCK_H)
    add_heading (builder, ((const MD_BLOCK_H_DETAIL *) detail)->level);
  else if (type == MD_BLOCK_CODE)
    add_code (builder);
  else if (type == MD_BLOCK_P && builder->grid == NULL)
    add_paragraph (builder);
  else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD || type == MD_BLOCK_LI)
    add_cell (builder, type == MD_BLOCK_TH ? "heading" : NULL);
  else if (type == MD_BLOCK_TABLE || type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    builder->grid = NULL;
  return 0;
}

static const char *
get_tag (MD_SPANTYPE type)
{
  switch (type)
    {
    case MD_SPAN_EM:
      return "i";
    case MD_SPAN_STRONG:
      return "b";
    case MD_SPAN_A:
      return "a";
    default:
      return "span";
    }
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Builder *builder = data;

  g_string_append_printf (builder->markup, "<%s", get_tag (type));
  if (type == MD_SPAN_CODE)
    g_string_append (builder->markup, " font_family='monospace' allow_breaks='false'");
  else if (type == MD_SPAN_A)
    {
      const MD_ATTRIBUTE *href = &((const MD_SPAN_A_DETAIL *) detail)->href;
      g_autofree char *address = g_markup_escape_text (href->text, href->size);

      g_string_append_printf (builder->markup, " href='%s'", address);
    }
  else if (type == MD_SPAN_IMG)
    {
      const MD_ATTRIBUTE *source = &((const MD_SPAN_IMG_DETAIL *) detail)->src;

      g_free (builder->picture);
      builder->picture =
          g_strdup_printf ("%s%.*s", builder->folder, (int) source->size, source->text);
    }
  g_string_append_c (builder->markup, '>');
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  g_string_append_printf (((Builder *) data)->markup, "</%s>", get_tag (type));
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  g_autofree char *escaped = g_markup_escape_text (text, size);

  g_string_append (((Builder *) data)->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
  return 0;
}

GtkWidget *
carom_markdown_new (const char *text, const char *folder, const char *action)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = add_text,
  };
  g_autoptr (GString) markup = g_string_new (NULL);
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "css-name", "markdown", "orientation",
                                 GTK_ORIENTATION_VERTICAL, NULL);
  Builder builder = { folder, g_quark_from_string (action), column, markup };

  md_parse (text, strlen (text), &parser, &builder);
  g_free (builder.picture);
  return GTK_WIDGET (column);
}

GtkWidget *
carom_markdown_find_heading (GtkWidget *column, const char *anchor)
{
  GtkWidget *child = gtk_widget_get_first_child (column);

  while (child != NULL && g_strcmp0 (g_object_get_data (G_OBJECT (child), ANCHOR), anchor) != 0)
    child = gtk_widget_get_next_sibling (child);
  return child;
}
