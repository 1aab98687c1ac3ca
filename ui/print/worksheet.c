#include "ui/print/worksheet.h"

#include "ui/print/exercise-row.h"
#include "ui/print/paragraph.h"
#include "ui/print/worksheet-key.h"

#include <glib/gi18n-lib.h>

/* Four rows fill a page of either size. */
#define PICTURE_HEIGHT 157.0
#define TEXT_SIZE 9.5
#define NAME_WIDTH 230.0

typedef struct
{
  guint variant;
  guint number; /* Within the variant, from 1. */
  GArray *rows;
  double bottom; /* Of the last row. */
} Page;

typedef struct
{
  CaromWorksheetPlan plan;
  gboolean is_key;
  CaromTypesetter *typesetter;
  GPtrArray *exercises;
  GArray *pages;
} Worksheet;

static void
free_worksheet (gpointer data)
{
  Worksheet *sheet = data;

  for (guint i = 0; i < sheet->pages->len; i++)
    g_array_unref (g_array_index (sheet->pages, Page, i).rows);
  g_array_unref (sheet->pages);
  g_ptr_array_unref (sheet->exercises);
  carom_typesetter_free (sheet->typesetter);
  g_free (sheet);
}

/* --- Laying out --- */

static Page *
get_last_page (const Worksheet *sheet)
{
  return &g_array_index (sheet->pages, Page, sheet->pages->len - 1);
}

static void
add_page (Worksheet *sheet, guint variant, guint number)
{
  const Page page = { variant, number, carom_exercise_rows_new (),
                      carom_paper_get_body (sheet->plan.paper).y };

  g_array_append_val (sheet->pages, page);
}

static void
write_question (GString *markup, const CaromExercise *exercise, gboolean needs_rule)
{
  g_autofree char *prompt = carom_exercise_ask (exercise);

  if (needs_rule)
    carom_markup_add (markup, "%s", carom_topic_get_rule (exercise->topic));
  carom_markup_add (markup, "<b>%s</b>", prompt);
}

static void
write_answer (GString *markup, const CaromExercise *exercise)
{
  g_autofree char *prompt = carom_exercise_ask (exercise);
  g_autofree char *answer = carom_exercise_solve (exercise);

  carom_markup_add (markup, "%s", prompt);
  carom_markup_add (markup, "<big>%s <b>%s</b></big>", _ ("Answer:"), answer);
  carom_markup_add_working (markup, exercise);
}

static void
add_row (Worksheet *sheet, const CaromExercise *exercise, guint index)
{
  const CaromRect frame = carom_paper_get_frame (sheet->plan.paper);
  g_autoptr (GString) markup = g_string_new (NULL);

  carom_markup_add_title (markup, exercise, index + 1);
  if (sheet->is_key)
    write_answer (markup, exercise);
  else
    write_question (markup, exercise, index % sheet->plan.n_each == 0);

  CaromExerciseRow row = carom_exercise_row_new (
      sheet->typesetter, (CaromRowStyle){ frame.width, PICTURE_HEIGHT, TEXT_SIZE },
      sheet->is_key ? CAROM_ROW_ANSWER : CAROM_ROW_QUESTION, exercise, markup->str);
  Page *page = get_last_page (sheet);

  if (page->rows->len > 0 && page->bottom + row.box.height > frame.y + frame.height)
    {
      add_page (sheet, page->variant, page->number + 1);
      page = get_last_page (sheet);
    }

  row.box.x = frame.x;
  row.box.y = page->bottom;
  page->bottom += row.box.height;
  g_array_append_val (page->rows, row);
}

static void
add_variant (Worksheet *sheet, guint variant)
{
  const CaromWorksheetPlan *plan = &sheet->plan;
  GPtrArray *exercises = carom_exercises_new (plan->seed, variant, plan->topics, plan->n_each);

  g_ptr_array_add (sheet->exercises, exercises);
  add_page (sheet, variant, 1);
  for (guint i = 0; i < exercises->len; i++)
    add_row (sheet, exercises->pdata[i], i);

  /* Or the next pupil's first page would be printed on the back of this one's last. */
  if (plan->n_variants > 1 && sheet->pages->len % 2 == 1)
    add_page (sheet, variant, get_last_page (sheet)->number + 1);
}

/* --- Painting --- */

static void
paint_name_line (const CaromPen *pen, CaromRect frame)
{
  const CaromRect box = { frame.x + frame.width - NAME_WIDTH, frame.y + 8, NAME_WIDTH, 14 };
  g_autofree char *label = g_markup_escape_text (_ ("Name:"), -1);

  carom_paint_text (pen, label, 10, box);
  carom_paint_rule (pen, (CaromRect){ box.x, box.y + box.height, box.width }, pen->palette->ink);
}

static void
paint_spare_page (const CaromPen *pen, CaromRect body)
{
  g_autofree char *label = g_markup_escape_text (_ ("Use this page for your working."), -1);

  carom_paint_rule (pen, body, pen->palette->grid);
  body.y += 5;
  carom_paint_text (pen, label, TEXT_SIZE, body);
}

static void
paint (const CaromArtwork *artwork, const CaromPen *pen, guint index)
{
  const Worksheet *sheet = artwork->data;
  const CaromPaper paper = sheet->plan.paper;
  const Page *page = &g_array_index (sheet->pages, Page, index);
  g_autofree char *place = g_strdup_printf (_ ("Seed %u, variant %u, page %u"), sheet->plan.seed,
                                            page->variant, page->number);

  carom_paint_page_heading (pen, paper,
                            sheet->is_key ? _ ("Carom worked key") : _ ("Carom worksheet"), place);
  if (!sheet->is_key)
    paint_name_line (pen, carom_paper_get_frame (paper));
  if (!sheet->is_key && page->rows->len == 0)
    paint_spare_page (pen, carom_paper_get_body (paper));
  for (guint i = 0; i < page->rows->len; i++)
    carom_paint_exercise_row (pen, &g_array_index (page->rows, CaromExerciseRow, i));
}

CaromArtwork *
carom_worksheet_new (const CaromWorksheetPlan *plan, CaromWorksheetPart part)
{
  if (part == CAROM_WORKSHEET_KEY)
    return carom_worksheet_key_new (plan);

  Worksheet *sheet = g_new (Worksheet, 1);

  *sheet = (Worksheet){ *plan, part == CAROM_WORKSHEET_WORKED_KEY, carom_paper_typesetter_new (),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                        g_array_new (FALSE, FALSE, sizeof (Page)) };
  for (guint variant = 1; variant <= plan->n_variants; variant++)
    add_variant (sheet, variant);
  return carom_paper_artwork_new (plan->paper, sheet->pages->len, paint, sheet, free_worksheet);
}
