#include "tests/ui/legibility.h"

#include "tests/ui/text-survey.h"
#include "ui/common/drawing.h"
#include "ui/common/fit-bin.h"

/* In pixels. The box around a line's ink is rounded outwards, and is mostly empty at its edge. */
#define TOLERANCE 1.5
/* In pixels. A picture has captions and scales, which may be smaller than a sentence. */
#define SMALL_PRINT_ALLOWANCE 2

/* A minus, digits in groups or with a point, a fraction, a power of ten, and a sign of its unit. */
#define NUMBER \
  "[−-]?\\d+([.,/\\x{2009}\\x{202f}]\\d+)*(e[−+-]?\\d+|\\s?[×·]\\s?10[⁻⁰¹²³⁴-⁹]+)?(\\s?[°%])?"

/* The nearest two of Carom's own widgets, such as "CaromListing in CaromBouncePage". */
static char *
describe_owner (GtkWidget *widget)
{
  GString *owner = g_string_new (CAROM_IS_DRAWING (widget) ? "painted in " : "");

  for (int n_named = 0; widget != NULL && n_named < 2; widget = gtk_widget_get_parent (widget))
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Carom") && !CAROM_IS_DRAWING (widget) &&
        !CAROM_IS_FIT_BIN (widget))
      g_string_append_printf (owner, n_named++ > 0 ? " in %s" : "%s", G_OBJECT_TYPE_NAME (widget));
  return g_string_free (owner, FALSE);
}

static char *
describe (const TextLine *line)
{
  g_autofree char *text = text_line_dup_text (line);
  g_autofree char *owner = describe_owner (line->widget);

  return g_strdup_printf ("“%s” at %.0f,%.0f (%s)", text, line->ink.x, line->ink.y, owner);
}

G_GNUC_PRINTF (3, 4)
static void
blame (GPtrArray *faults, const TextLine *line, const char *format, ...)
{
  g_autofree char *culprit = describe (line);
  va_list args;

  va_start (args, format);
  g_autofree char *fault = g_strdup_vprintf (format, args);
  va_end (args);
  g_ptr_array_add (faults, g_strconcat (fault, " ", culprit, NULL));
}

static gboolean
is_in_view (const TextLine *line)
{
  return line->expected.width > 0 && line->expected.height > TOLERANCE;
}

static void
check_size (GtkWidget *window, const Screen *screen, GPtrArray *faults)
{
  int width = 0;
  int height = 0;

  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, MAX (width, screen->width), &height, NULL,
                      NULL, NULL);
  if (width > screen->width || height > screen->height)
    g_ptr_array_add (faults, g_strdup_printf ("too large: the window needs %dx%d", width, height));
}

/* --- Whole --- */

static void
check_whole (const TextLine *line, GPtrArray *faults)
{
  const double lost =
      fmax (line->expected.width - line->seen.width, line->expected.height - line->seen.height);

  if (pango_layout_is_ellipsized (line->layout) &&
      line->index == pango_layout_get_line_count (line->layout) - 1)
    blame (faults, line, "ellipsized:");
  if (lost > TOLERANCE)
    blame (faults, line, "cut off: %.0f px of", lost);
}

static gboolean
is_inside_number (const char *text, int index)
{
  static GRegex *number;
  g_autoptr (GMatchInfo) match = NULL;

  if (number == NULL)
    number = g_regex_new (NUMBER, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

  for (g_regex_match (number, text, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int start = 0;
      int end = 0;

      g_match_info_fetch_pos (match, 0, &start, &end);
      if (start < index && index < end)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_inside_word (const char *place)
{
  return g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (place))) &&
         g_unichar_isalnum (g_utf8_get_char (place));
}

/* Whether the text is code on both sides of @index, by its label's class or by markup. */
static gboolean
is_inside_code (const TextLine *line, int index)
{
  PangoAttrList *list = pango_layout_get_attributes (line->layout);
  GSList *attributes = list != NULL ? pango_attr_list_get_attributes (list) : NULL;
  gboolean is_code = gtk_widget_has_css_class (line->widget, "monospace") ||
                     gtk_widget_has_css_class (line->widget, "code");

  for (const GSList *link = attributes; link != NULL; link = link->next)
    {
      PangoAttribute *attribute = link->data;

      is_code |=
          attribute->klass->type == PANGO_ATTR_FAMILY &&
          g_ascii_strcasecmp (pango_attribute_as_string (attribute)->value, "monospace") == 0 &&
          attribute->start_index < (guint) index && (guint) index < attribute->end_index;
    }
  g_slist_free_full (attributes, (GDestroyNotify) pango_attribute_destroy);
  return is_code;
}

/* The place where the line before this one was wrapped. */
static void
check_wrapping (const TextLine *line, GPtrArray *faults)
{
  const PangoLayoutLine *after = pango_layout_get_line_readonly (line->layout, line->index);
  const char *text = pango_layout_get_text (line->layout);

  if (after->is_paragraph_start)
    return;

  const PangoLayoutLine *before = pango_layout_get_line_readonly (line->layout, line->index - 1);
  g_autofree char *opening = g_strchomp (g_strndup (text + before->start_index, before->length));

  if (is_inside_number (text, after->start_index))
    blame (faults, line, "broken number: “%s”, and then", opening);
  else if (is_inside_code (line, after->start_index))
    blame (faults, line, "broken code: “%s”, and then", opening);
  else if (is_inside_word (text + after->start_index))
    blame (faults, line, "broken word: “%s”, and then", opening);
}

/* --- Large enough --- */

static gboolean
is_shrunk (GtkWidget *widget)
{
  graphene_matrix_t transform;

  return gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_native (widget)),
                                       &transform) &&
         graphene_matrix_get_x_scale (&transform) < 1;
}

/* Otherwise it is empty, or a sign such as a dot in a cell's corner. */
static gboolean
has_letter_or_digit (const TextLine *line)
{
  g_autofree char *text = text_line_dup_text (line);

  return g_regex_match_simple ("[[:alnum:]]", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static double
get_least_size (const TextLine *line, const Screen *screen)
{
  if (!has_letter_or_digit (line))
    return 0;
  if (CAROM_IS_DRAWING (line->widget))
    return screen->least_text - SMALL_PRINT_ALLOWANCE;
  return is_shrunk (line->widget) ? screen->least_text : 0;
}

static void
check_text_size (const TextLine *line, const Screen *screen, GPtrArray *faults)
{
  if (line->index == 0 && text_line_get_size (line) < get_least_size (line, screen))
    blame (faults, line, "too small: %.1f px for", text_line_get_size (line));
}

/* --- Apart --- */

/* As a ball's number and that of its start are, where the one hides the other. */
static gboolean
is_painted_twice (const TextLine *a, const TextLine *b)
{
  g_autofree char *text = text_line_dup_text (a);
  g_autofree char *other = text_line_dup_text (b);

  return a->widget == b->widget && g_str_equal (text, other) &&
         carom_point_get_distance (carom_rect_get_centre (a->ink),
                                   carom_rect_get_centre (b->ink)) <= TOLERANCE;
}

static void
check_apart (const TextLine *a, const TextLine *b, GPtrArray *faults)
{
  const CaromRect shared = intersect_rects (a->seen, b->seen);

  if (a->text_number == b->text_number || fmin (shared.width, shared.height) <= TOLERANCE ||
      is_painted_twice (a, b))
    return;

  g_autofree char *other = describe (a);

  blame (faults, b, "overlap: %s and", other);
}

/* --- Reached by one key --- */

/* It is 0 if there is none, which GTK says in two ways. */
static guint
get_mnemonic (const TextLine *line)
{
  const guint key = GTK_IS_LABEL (line->widget) && line->index == 0
                        ? gtk_label_get_mnemonic_keyval (GTK_LABEL (line->widget))
                        : 0;

  return key != GDK_KEY_VoidSymbol ? gdk_keyval_to_lower (key) : 0;
}

static void
check_mnemonics (const TextLine *a, const TextLine *b, GPtrArray *faults)
{
  if (get_mnemonic (a) == 0 || get_mnemonic (a) != get_mnemonic (b))
    return;

  g_autofree char *other = describe (a);

  blame (faults, b, "same mnemonic: %s and", other);
}

void
check_legibility (GtkWidget *window, const Screen *screen, GPtrArray *faults)
{
  g_autoptr (GArray) lines = survey_text (window);

  check_size (window, screen, faults);
  for (guint i = 0; i < lines->len; i++)
    {
      const TextLine *line = &g_array_index (lines, TextLine, i);

      /* Also in a row that is out of view, which is no better once it has been scrolled to. */
      check_wrapping (line, faults);
      check_whole (line, faults);
      check_text_size (line, screen, faults);
      for (guint j = 0; j < i && is_in_view (line); j++)
        {
          check_apart (&g_array_index (lines, TextLine, j), line, faults);
          check_mnemonics (&g_array_index (lines, TextLine, j), line, faults);
        }
    }
}

/* A message dialog has a class of its own for it. One that must be scrolled to does not count. */
static gboolean
is_primary_action (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;

  return (gtk_widget_has_css_class (widget, "suggested-action") ||
          gtk_widget_has_css_class (widget, "suggested")) &&
         gtk_widget_compute_bounds (widget, window, &bounds) &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (window);
}

static guint
count_primary_actions (GtkWidget *widget)
{
  guint count = is_primary_action (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += gtk_widget_get_mapped (child) ? count_primary_actions (child) : 0;
  return count;
}

void
check_primary_action (GtkWidget *window, GPtrArray *faults)
{
  const guint count = count_primary_actions (window);

  if (count != 1)
    g_ptr_array_add (faults, g_strdup_printf ("primary action: there are %u", count));
}

void
check_steadiness (GtkWidget *picture, GtkRequisition *size, GPtrArray *faults)
{
  const GtkRequisition now = { gtk_widget_get_width (picture), gtk_widget_get_height (picture) };

  if (size->width != 0 && (now.width != size->width || now.height != size->height))
    g_ptr_array_add (faults, g_strdup_printf ("resized: the picture was %dx%d and is %dx%d",
                                              size->width, size->height, now.width, now.height));
  *size = now;
}
