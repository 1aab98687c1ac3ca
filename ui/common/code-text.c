#include "ui/common/code-text.h"

#include "ui/common/code-notes.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* The bar floats over the text, and must not cover its last line. */
#define SCROLL_BAR_ROOM 16
#define INDENT 2
#define LINES_HIGHLIGHTED_AHEAD 200

struct _CaromCodeText
{
  GtkSourceView parent_instance;

  CaromCodeNotes *notes;
  int lit_line;
  int faulty_line;

  int height;
  guint arranging;
  gboolean wants_scroll;
  gboolean is_being_edited; /* Since the focus came, as opposed to being passed through. */
};

G_DEFINE_FINAL_TYPE (CaromCodeText, carom_code_text, GTK_SOURCE_TYPE_VIEW)

static GtkTextBuffer *
get_buffer (CaromCodeText *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

/* The whole width of a line, with the room for its note. */
static gboolean
find_band (CaromCodeText *self, int line, GdkRectangle *band)
{
  GtkTextIter start;

  if (line < 1 || !gtk_text_buffer_get_iter_at_line (get_buffer (self), &start, line - 1))
    return FALSE;

  gtk_text_view_get_visible_rect (GTK_TEXT_VIEW (self), band);
  gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self), &start, &band->y, &band->height);
  return TRUE;
}

/* --- Layout --- */

static gboolean
arrange (gpointer data)
{
  CaromCodeText *self = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));
  GdkRectangle band;

  /* Lines that were given room have their new heights only in a later round. */
  if (carom_code_notes_arrange (self->notes))
    return G_SOURCE_CONTINUE;

  if (self->wants_scroll && find_band (self, self->lit_line, &band))
    {
      const int top = band.y + gtk_text_view_get_top_margin (GTK_TEXT_VIEW (self));

      gtk_adjustment_clamp_page (adjustment, top - band.height / 2.0, top + band.height * 1.5);
      gtk_adjustment_clamp_page (adjustment, top, top + band.height);
    }
  self->wants_scroll = FALSE;
  self->arranging = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

static void
queue_arrange (CaromCodeText *self)
{
  if (self->arranging == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->arranging = g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1, arrange, self, NULL);
}

/* GtkSourceView would do this while it paints, and bold words may then change the text's size. */
static void
highlight (CaromCodeText *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_start_iter (get_buffer (self), &start);
  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &end,
                                    gtk_text_buffer_get_insert (get_buffer (self)));
  gtk_text_iter_forward_lines (&end, LINES_HIGHLIGHTED_AHEAD);
  gtk_source_buffer_ensure_highlight (GTK_SOURCE_BUFFER (get_buffer (self)), &start, &end);
}

static void
carom_code_text_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CaromCodeText *self = CAROM_CODE_TEXT (widget);

  GTK_WIDGET_CLASS (carom_code_text_parent_class)->size_allocate (widget, width, height, baseline);
  /* A new size, as when presenting begins, would otherwise lose the lit line. */
  self->wants_scroll |= height != self->height && !self->is_being_edited;
  self->height = height;
  queue_arrange (self);
}

/* --- Painting --- */

static void
paint_band (CaromCodeText *self, GtkSnapshot *snapshot, int line, CaromColor color)
{
  const GdkRGBA tint = carom_color_to_rgba (color, 0.16F);
  GdkRectangle band;

  if (find_band (self, line, &band))
    gtk_snapshot_append_color (snapshot, &tint,
                               &GRAPHENE_RECT_INIT (band.x, band.y, band.width, band.height));
}

static void
carom_code_text_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  CaromCodeText *self = CAROM_CODE_TEXT (view);
  const CaromPalette *palette = carom_get_desktop_palette ();

  GTK_TEXT_VIEW_CLASS (carom_code_text_parent_class)->snapshot_layer (view, layer, snapshot);
  if (layer == GTK_TEXT_VIEW_LAYER_ABOVE_TEXT)
    {
      const GdkRGBA ink = carom_color_to_rgba (palette->accent, 1);

      carom_code_notes_paint (self->notes, snapshot, &ink);
      return;
    }

  if (self->lit_line != self->faulty_line)
    paint_band (self, snapshot, self->lit_line, palette->accent);
  paint_band (self, snapshot, self->faulty_line, palette->fault);
}

static void
follow_style (CaromCodeText *self)
{
  const gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (get_buffer (self)),
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  is_dark ? "Adwaita-dark" : "Adwaita"));
}

/* The language is loaded only now, since that reads every language's file. */
static void
carom_code_text_map (GtkWidget *widget)
{
  CaromCodeText *self = CAROM_CODE_TEXT (widget);

  GTK_WIDGET_CLASS (carom_code_text_parent_class)->map (widget);
  gtk_source_buffer_set_language (
      GTK_SOURCE_BUFFER (get_buffer (self)),
      gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "lua"));
  highlight (self);
  self->wants_scroll = TRUE;
  queue_arrange (self);
}

/* --- The Tab key --- */

static int
measure_indent (GtkTextIter place)
{
  gtk_text_iter_set_line_offset (&place, 0);
  while (gtk_text_iter_get_char (&place) == ' ')
    gtk_text_iter_forward_char (&place);
  return gtk_text_iter_get_line_offset (&place);
}

/* Tab indents a line up to one level past the line above. Anywhere else it moves the focus, so it
 * never traps the keyboard. */
static gboolean
on_key_pressed (CaromCodeText *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkTextIter cursor;
  GtkTextIter above;

  if (keyval != GDK_KEY_Tab || modifiers & gtk_accelerator_get_default_mod_mask () ||
      !self->is_being_edited)
    return GDK_EVENT_PROPAGATE;

  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &cursor,
                                    gtk_text_buffer_get_insert (get_buffer (self)));
  above = cursor;
  gtk_text_iter_backward_line (&above);
  if (gtk_text_iter_get_line (&cursor) == 0 ||
      gtk_text_iter_get_line_offset (&cursor) > measure_indent (cursor) ||
      measure_indent (cursor) > measure_indent (above))
    return GDK_EVENT_PROPAGATE;

  gtk_text_buffer_insert (get_buffer (self), &cursor, "  ", INDENT);
  return GDK_EVENT_STOP;
}

static void
on_cursor_moved (CaromCodeText *self)
{
  self->is_being_edited = gtk_widget_is_focus (GTK_WIDGET (self));
}

static void
on_focus_left (CaromCodeText *self)
{
  self->is_being_edited = FALSE;
}

/* --- The widget --- */

void
carom_code_text_replace (CaromCodeText *self, const char *text)
{
  GtkTextBuffer *buffer = get_buffer (self);
  const gboolean was_empty = gtk_text_buffer_get_char_count (buffer) == 0;
  const char *text_end = text + strlen (text);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  for (; *text != '\0' && gtk_text_iter_get_char (&start) == g_utf8_get_char (text);
       text = g_utf8_next_char (text))
    gtk_text_iter_forward_char (&start);
  for (GtkTextIter last = end;
       text_end > text && gtk_text_iter_compare (&end, &start) > 0 &&
       gtk_text_iter_backward_char (&last) &&
       gtk_text_iter_get_char (&last) == g_utf8_get_char (g_utf8_prev_char (text_end));
       end = last)
    text_end = g_utf8_prev_char (text_end);

  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, (int) (text_end - text));
  if (was_empty)
    gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self), gtk_text_buffer_get_insert (buffer));
  carom_code_notes_take_back_room (self->notes);
  highlight (self);
}

void
carom_code_text_mark (CaromCodeText *self, int lit_line, int faulty_line)
{
  /* A line that lights up again after an edit must not take the view from the one being typed. */
  if (lit_line != self->lit_line && (self->lit_line != 0 || !self->is_being_edited))
    {
      self->wants_scroll = TRUE;
      queue_arrange (self);
    }
  if (lit_line != self->lit_line || faulty_line != self->faulty_line)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->lit_line = lit_line;
  self->faulty_line = faulty_line;
}

int
carom_code_text_get_lit_line (CaromCodeText *self)
{
  return self->lit_line;
}

void
carom_code_text_set_notes (CaromCodeText *self, GPtrArray *notes)
{
  if (!carom_code_notes_set (self->notes, notes))
    return;

  queue_arrange (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
carom_code_text_get_note (CaromCodeText *self, int line, GdkRectangle *area)
{
  return carom_code_notes_get (self->notes, line, area);
}

static void
carom_code_text_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&CAROM_CODE_TEXT (widget)->arranging, g_source_remove);

  GTK_WIDGET_CLASS (carom_code_text_parent_class)->unmap (widget);
}

static void
carom_code_text_finalize (GObject *object)
{
  carom_code_notes_free (CAROM_CODE_TEXT (object)->notes);

  G_OBJECT_CLASS (carom_code_text_parent_class)->finalize (object);
}

static void
carom_code_text_class_init (CaromCodeTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_code_text_finalize;
  widget_class->map = carom_code_text_map;
  widget_class->unmap = carom_code_text_unmap;
  widget_class->size_allocate = carom_code_text_size_allocate;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = carom_code_text_snapshot_layer;
}

static void
carom_code_text_init (CaromCodeText *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->notes = carom_code_notes_new (GTK_TEXT_VIEW (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  carom_set_accessible_name (self, _ ("Program"));
}

CaromCodeText *
carom_code_text_new (void)
{
  static gboolean is_library_ready;

  if (!is_library_ready)
    gtk_source_init ();
  is_library_ready = TRUE;

  g_autoptr (GtkSourceBuffer) buffer =
      g_object_new (GTK_SOURCE_TYPE_BUFFER, "enable-undo", FALSE, NULL);
  CaromCodeText *self = g_object_new (
      CAROM_TYPE_CODE_TEXT, "buffer", buffer, "monospace", TRUE, "accepts-tab", FALSE,
      "auto-indent", TRUE, "smart-backspace", TRUE, "insert-spaces-instead-of-tabs", TRUE,
      "tab-width", INDENT, "left-margin", 4, "right-margin", 4, "top-margin", 4, "bottom-margin",
      SCROLL_BAR_ROOM, "input-hints", GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);

  /* If a frame came before its idle, GTK would measure the new text while painting it, and then
   * warn that the scroll bar has no allocation. */
  g_signal_connect_object (buffer, "changed", G_CALLBACK (gtk_widget_queue_resize), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "end-user-action", G_CALLBACK (highlight), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  follow_style (self);
  return self;
}
