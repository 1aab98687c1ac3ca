/* Each check of legibility.h finds its fault in a small window, and none in a sound one. */

#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "tests/ui/legibility.h"
#include "ui/common/drawing.h"
#include "ui/common/fit-bin.h"
#include "ui/paint/stamps.h"

static const Screen screen = { 300, 200, 11 };

#define PROPERTY(name, value) "<property name='" name "'>" value "</property>"
#define OBJECT(class, inside) "<child><object class='" class "'>" inside "</object></child>"
#define LABEL(text, more) OBJECT ("GtkLabel", PROPERTY ("label", text) more "")
#define KEYED(text) LABEL (text, PROPERTY ("use-underline", "1"))
#define WORDS "A sentence that is far wider than the small window that it is in"

/* It wraps wherever it may, or at any letter. */
#define NARROW(mode) \
  PROPERTY ("wrap", "1") \
  PROPERTY ("wrap-mode", mode) PROPERTY ("max-width-chars", "4") PROPERTY ("halign", "start")
#define MONOSPACE "<style><class name='monospace'/></style>"
#define SCROLLED(inside) OBJECT ("GtkScrolledWindow", inside)
#define TALL_LIST LABEL ("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15\n16", "")
#define OVERLAID(more) \
  OBJECT ("GtkOverlay", \
          LABEL ("Under", "") "<child type='overlay'><object class='GtkLabel'>" PROPERTY ( \
              "label", "Over") more "</object></child>")

typedef struct
{
  const char *name;
  const char *fault; /* How the one fault starts. NULL if there is none. */
  const char *ui;
} WidgetCase;

static const WidgetCase widget_cases[] = {
  { "sound", NULL, LABEL (WORDS, PROPERTY ("wrap", "1")) },
  { "too-wide", "too large", LABEL (WORDS, "") },
  { "too-tall", "too large", TALL_LIST },
  { "ellipsized", "ellipsized", LABEL (WORDS, PROPERTY ("ellipsize", "end")) },
  { "room-for-no-ellipsis", NULL, LABEL ("Short", PROPERTY ("ellipsize", "end")) },
  { "scrolled-sideways", "cut off", SCROLLED (LABEL (WORDS, "")) },
  { "ellipsized-out-of-view", "ellipsized",
    SCROLLED (OBJECT ("GtkBox", PROPERTY ("orientation", "vertical")
                                    TALL_LIST LABEL (WORDS, PROPERTY ("ellipsize", "end")))) },
  { "scrolled-down", NULL, SCROLLED (TALL_LIST) },
  { "past-the-window", "cut off",
    OBJECT ("GtkOverlay", "<child type='overlay'><object class='GtkLabel'>" PROPERTY (
                              "label", WORDS) "</object></child>") },
  { "full-field", "cut off", OBJECT ("GtkEntry", PROPERTY ("text", WORDS)) },
  { "roomy-field", NULL, OBJECT ("GtkEntry", PROPERTY ("text", "12")) },
  { "overlap", "overlap", OVERLAID ("") },
  { "apart", NULL, OVERLAID (PROPERTY ("valign", "start")) },
  { "transparent", NULL, OVERLAID (PROPERTY ("opacity", "0")) },
  { "digits", "broken number", LABEL ("1.38778", NARROW ("char")) },
  { "power-of-ten", "broken number", LABEL ("1.4 × 10⁻¹⁷", NARROW ("word")) },
  { "fraction", "broken number", LABEL ("30221/304", NARROW ("char")) },
  { "two-numbers", NULL, LABEL ("30221, 304", NARROW ("word")) },
  { "word", "broken word", LABEL ("Heading", NARROW ("char")) },
  { "code", "broken code", LABEL ("mask +=", NARROW ("word") MONOSPACE) },
  { "code-in-markup", "broken code",
    LABEL ("&lt;tt>mask +=&lt;/tt>", NARROW ("word") PROPERTY ("use-markup", "1")) },
  { "two-lines-of-code", NULL, LABEL ("mask\nball", NARROW ("word") MONOSPACE) },
  { "one-letter-twice", "same mnemonic", OBJECT ("GtkBox", KEYED ("_Run") KEYED ("A_rena")) },
  { "two-letters", NULL, OBJECT ("GtkBox", KEYED ("_Run") KEYED ("_Arena")) },
  { "shrunk", "too small", OBJECT ("CaromFitBin", LABEL (WORDS ", " WORDS, "")) },
  { "shrunk-and-empty", NULL,
    OBJECT ("CaromFitBin", LABEL ("", PROPERTY ("width-request", "900"))) },
  { "shrunk-a-little", NULL,
    OBJECT ("CaromFitBin", LABEL ("Short", PROPERTY ("width-request", "330"))) },
};

static void
show (GtkWindow *window)
{
  gtk_window_set_decorated (window, FALSE);
  gtk_window_set_default_size (window, screen.width, screen.height);
  gtk_window_present (window);
  await (get_front_window () == window);
  settle ();
}

static void
assert_finds (GtkWindow *window, const char *fault)
{
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);

  show (window);
  check_legibility (GTK_WIDGET (window), &screen, faults);
  gtk_window_destroy (window);

  g_assert_cmpint (faults->len > 0, ==, fault != NULL);
  for (guint i = 0; i < faults->len; i++)
    carom_assert_contains (faults->pdata[i], fault);
}

static void
test_widgets (gconstpointer data)
{
  const WidgetCase *test = data;
  g_autofree char *ui = g_strconcat ("<interface><object class='GtkWindow' id='window'>", test->ui,
                                     "</object></interface>", NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (ui, -1);

  assert_finds (GTK_WINDOW (gtk_builder_get_object (builder, "window")), test->fault);
}

/* A picture with a word written about its middle, and another stamped. */
typedef struct
{
  const char *name;
  const char *fault;
  CaromPoint stamp;
  double clip_width; /* 0 for no clip. */
  double shrinkage;
} PaintedCase;

static const PaintedCase painted_cases[] = {
  { "sound", NULL, { 150, 40 } },
  { "overlap", "overlap", { 160, 104 } },
  { "over-the-edge", "cut off", { 295, 40 } },
  { "out-of-the-picture", NULL, { 500, 40 } },
  { "small", NULL, { 150, 40 }, .shrinkage = 0.3 },
  { "too-small", "too small", { 150, 40 }, .shrinkage = 0.4 },
  { "clipped", "cut off", { 150, 40 }, 150 },
};

static void
write_word (const CaromPen *pen, const CaromMark *mark)
{
  carom_pen_write (pen, carom_rect_around ((CaromPoint){ 0, 0 }, 100, 20), 14, pen->palette->ink,
                   "Word");
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const PaintedCase *test = data;

  carom_pen_stamp (pen, &(CaromMark){ write_word }, test->stamp);
  if (test->clip_width > 0)
    {
      cairo_rectangle (pen->cr, 0, 0, test->clip_width, height);
      cairo_clip (pen->cr);
    }
  cairo_translate (pen->cr, width / 2, height / 2);
  cairo_scale (pen->cr, 1 - test->shrinkage, 1 - test->shrinkage);
  write_word (pen, NULL);
}

static void
test_painted (gconstpointer data)
{
  CaromDrawing *drawing = g_object_new (CAROM_TYPE_DRAWING, NULL);

  carom_drawing_set_paint_func (drawing, paint, (gpointer) data);
  assert_finds (g_object_new (GTK_TYPE_WINDOW, "child", drawing, NULL),
                ((const PaintedCase *) data)->fault);
}

static void
test_resized (void)
{
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *picture = g_object_new (CAROM_TYPE_DRAWING, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", picture, NULL);
  GtkRequisition size = { 0, 0 };

  show (window);
  check_steadiness (picture, &size, faults);
  check_steadiness (picture, &size, faults);
  g_assert_cmpuint (faults->len, ==, 0);

  gtk_widget_set_margin_bottom (picture, 1);
  settle ();
  check_steadiness (picture, &size, faults);
  g_assert_cmpuint (faults->len, ==, 1);
  g_assert_cmpstr (faults->pdata[0], ==, "resized: the picture was 300x200 and is 300x199");
  gtk_window_destroy (window);
}

static void
test_primary_action (void)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", box, NULL);

  show (window);
  for (guint n_buttons = 0; n_buttons < 3; n_buttons++)
    {
      g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);
      GtkWidget *button = gtk_button_new ();

      check_primary_action (GTK_WIDGET (window), faults);
      g_assert_cmpuint (faults->len, ==, n_buttons != 1);
      gtk_widget_add_css_class (button, "suggested-action");
      gtk_box_append (box, button);
      settle ();
    }
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  g_type_ensure (CAROM_TYPE_FIT_BIN);
  carom_test_add_cases ("/legibility/widgets", widget_cases, test_widgets);
  carom_test_add_cases ("/legibility/painted", painted_cases, test_painted);
  g_test_add_func ("/legibility/resized", test_resized);
  g_test_add_func ("/legibility/primary-action", test_primary_action);
  return g_test_run ();
}
