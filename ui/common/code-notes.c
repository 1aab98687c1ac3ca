#include "ui/common/code-notes.h"

#define GAP 10
#define MARGIN 9 /* Clear of the scrollbar. */

struct _CaromCodeNotes
{
  GtkTextView *view;
  GPtrArray *texts;  /* May be NULL. */
  GHashTable *rooms; /* From a height to the tag that leaves it under a line. */
  int width;         /* For which the rooms were made. */
};

typedef struct
{
  PangoLayout *layout;
  GtkTextIter line;
  GdkRectangle area;
  gboolean is_below;
} Placing;

static void
clear_placing (Placing *placing)
{
  g_clear_object (&placing->layout);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Placing, clear_placing)

CaromCodeNotes *
carom_code_notes_new (GtkTextView *view)
{
  CaromCodeNotes *notes = g_new0 (CaromCodeNotes, 1);

  notes->view = view;
  notes->rooms = g_hash_table_new (NULL, NULL);
  return notes;
}

void
carom_code_notes_free (CaromCodeNotes *notes)
{
  g_clear_pointer (&notes->texts, g_ptr_array_unref);
  g_hash_table_unref (notes->rooms);
  g_free (notes);
}

static const char *
get_text (const GPtrArray *texts, int line)
{
  const char *text =
      texts != NULL && line > 0 && (guint) line < texts->len ? texts->pdata[line] : NULL;

  return text != NULL && *text != '\0' ? text : NULL;
}

static int
count_lines (const GPtrArray *texts)
{
  return texts != NULL ? (int) texts->len - 1 : 0;
}

gboolean
carom_code_notes_set (CaromCodeNotes *notes, GPtrArray *texts)
{
  g_autoptr (GPtrArray) old = notes->texts;

  notes->texts = texts != NULL ? g_ptr_array_ref (texts) : NULL;
  for (int line = MAX (count_lines (old), count_lines (texts)); line > 0; line--)
    if (g_strcmp0 (get_text (old, line), get_text (texts, line)) != 0)
      return TRUE;
  return FALSE;
}

/* In the desktop's own font, so that it is not taken for code. */
static PangoLayout *
create_layout (const CaromCodeNotes *notes, const char *text)
{
  GtkWidget *view = GTK_WIDGET (notes->view);
  PangoLayout *layout = gtk_widget_create_pango_layout (view, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoContext *plain = gtk_widget_get_pango_context (gtk_widget_get_parent (view));

  pango_font_description_set_family (
      font, pango_font_description_get_family (pango_context_get_font_description (plain)));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

static gboolean
place (const CaromCodeNotes *notes, int line, Placing *placing)
{
  const char *text = get_text (notes->texts, line);
  GdkRectangle *area = &placing->area;
  GdkRectangle visible;
  GdkRectangle last;

  if (text == NULL || !gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (notes->view),
                                                         &placing->line, line - 1))
    return FALSE;

  GtkTextIter end = placing->line;

  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  gtk_text_view_get_iter_location (notes->view, &end, &last);
  gtk_text_view_get_visible_rect (notes->view, &visible);
  placing->layout = create_layout (notes, text);
  pango_layout_set_width (placing->layout, MAX (visible.width - GAP - MARGIN, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (placing->layout, &area->width, &area->height);

  placing->is_below = last.x + GAP + area->width + MARGIN > visible.width ||
                      pango_layout_get_line_count (placing->layout) > 1;
  area->x = visible.x + visible.width - MARGIN - area->width;
  area->y = last.y + (placing->is_below ? last.height : (last.height - area->height) / 2);
  return TRUE;
}

const char *
carom_code_notes_get (CaromCodeNotes *notes, int line, GdkRectangle *area)
{
  g_auto (Placing) placing = { NULL };

  if (area != NULL && place (notes, line, &placing))
    *area = placing.area;
  return get_text (notes->texts, line);
}

/* --- Room --- */

static int
get_room (const CaromCodeNotes *notes, const GtkTextIter *line)
{
  GHashTableIter rooms;
  gpointer height = NULL;
  gpointer tag = NULL;

  g_hash_table_iter_init (&rooms, notes->rooms);
  while (g_hash_table_iter_next (&rooms, &height, &tag))
    if (gtk_text_iter_has_tag (line, tag))
      return GPOINTER_TO_INT (height);
  return 0;
}

static void
remove_rooms (const CaromCodeNotes *notes, const GtkTextIter *start, const GtkTextIter *end)
{
  GHashTableIter rooms;
  gpointer tag = NULL;

  g_hash_table_iter_init (&rooms, notes->rooms);
  while (g_hash_table_iter_next (&rooms, NULL, &tag))
    gtk_text_buffer_remove_tag (gtk_text_view_get_buffer (notes->view), tag, start, end);
}

static void
make_room (const CaromCodeNotes *notes, const GtkTextIter *line, int height)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (notes->view);
  GtkTextTag *tag = g_hash_table_lookup (notes->rooms, GINT_TO_POINTER (height));
  GtkTextIter end = *line;

  if (tag == NULL)
    {
      tag = gtk_text_buffer_create_tag (buffer, NULL, "pixels-below-lines", height, NULL);
      g_hash_table_insert (notes->rooms, GINT_TO_POINTER (height), tag);
    }
  gtk_text_iter_forward_char (&end);
  remove_rooms (notes, line, &end);
  gtk_text_buffer_apply_tag (buffer, tag, line, &end);
}

void
carom_code_notes_take_back_room (CaromCodeNotes *notes)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (gtk_text_view_get_buffer (notes->view), &start, &end);
  remove_rooms (notes, &start, &end);
}

gboolean
carom_code_notes_arrange (CaromCodeNotes *notes)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (notes->view));
  gboolean has_changed = width != notes->width;

  if (has_changed)
    carom_code_notes_take_back_room (notes);
  notes->width = width;
  for (int line = 1; line <= count_lines (notes->texts) && width > 0; line++)
    {
      g_auto (Placing) placing = { NULL };

      if (place (notes, line, &placing) && placing.is_below &&
          !gtk_text_iter_is_end (&placing.line) &&
          get_room (notes, &placing.line) < placing.area.height)
        {
          make_room (notes, &placing.line, placing.area.height);
          has_changed = TRUE;
        }
    }
  return has_changed;
}

void
carom_code_notes_paint (CaromCodeNotes *notes, GtkSnapshot *snapshot, const GdkRGBA *ink)
{
  GdkRectangle visible;
  GtkTextIter first;
  GtkTextIter last;

  gtk_text_view_get_visible_rect (notes->view, &visible);
  gtk_text_view_get_line_at_y (notes->view, &first, visible.y, NULL);
  gtk_text_view_get_line_at_y (notes->view, &last, visible.y + visible.height, NULL);
  for (int line = gtk_text_iter_get_line (&first) + 1; line <= gtk_text_iter_get_line (&last) + 1;
       line++)
    {
      g_auto (Placing) placing = { NULL };

      if (!place (notes, line, &placing) ||
          (placing.is_below && get_room (notes, &placing.line) < placing.area.height))
        continue;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (placing.area.x, placing.area.y));
      gtk_snapshot_append_layout (snapshot, placing.layout, ink);
      gtk_snapshot_restore (snapshot);
    }
}
