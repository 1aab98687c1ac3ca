#include "ui/print/worksheet-row.h"

#include "ui/plot/exercise-painter.h"
#include "ui/print/paragraph.h"

#include <glib/gi18n-lib.h>

/* Four rows fill a page of either size. */
#define PICTURE_HEIGHT 157.0
#define PICTURE_WIDTH (PICTURE_HEIGHT * CAROM_EXERCISE_WIDTH / CAROM_EXERCISE_HEIGHT)
#define GUTTER 12.0
#define PADDING 5.0
#define TEXT_SIZE 9.5
#define ANSWER_HEIGHT 32.0
#define FORM_HEIGHT 11.0

static void
write_exercise (GString *markup, CaromRowKind kind, const CaromExercise *exercise, guint number)
{
  g_autofree char *prompt = carom_exercise_ask (exercise);

  carom_markup_add (markup, "<big><b>%u. %s</b></big>", number,
                    carom_topic_get_title (exercise->topic));
  if (kind == CAROM_ROW_FIRST_QUESTION)
    carom_markup_add (markup, "%s", carom_topic_get_rule (exercise->topic));
  carom_markup_add (markup, kind != CAROM_ROW_ANSWER ? "<b>%s</b>" : "%s", prompt);
  if (kind != CAROM_ROW_ANSWER)
    return;

  g_autofree char *answer = carom_exercise_solve (exercise);
  g_autofree char *working = carom_exercise_explain (exercise);

  carom_markup_add (markup, "<big>%s <b>%s</b></big>", _ ("Answer:"), answer);
  carom_markup_add (markup, "<small>%s</small>", working);
}

CaromWorksheetRow
carom_worksheet_row_new (CaromTypesetter *typesetter, CaromRowKind kind,
                         const CaromExercise *exercise, guint number, double width)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  write_exercise (markup, kind, exercise, number);

  PangoLayout *words =
      carom_paragraph_new (typesetter, markup->str, TEXT_SIZE, width - PICTURE_WIDTH - GUTTER);
  const double height =
      carom_paragraph_get_height (words) + (kind != CAROM_ROW_ANSWER ? ANSWER_HEIGHT : 0);

  return (CaromWorksheetRow){
    kind, exercise, words, { 0, 0, width, fmax (height, PICTURE_HEIGHT) + 2 * PADDING }
  };
}

void
carom_worksheet_row_clear (CaromWorksheetRow *row)
{
  g_clear_object (&row->words);
}

static void
paint_answer_line (const CaromPen *pen, CaromRect box, CaromTopic topic)
{
  g_autofree char *form = g_markup_escape_text (carom_topic_get_form (topic), -1);

  carom_paint_rule (pen, box, pen->palette->ink);
  carom_paint_text (pen, form, 8, box);
}

void
carom_paint_worksheet_row (const CaromPen *pen, const CaromWorksheetRow *row)
{
  const CaromRect box = row->box;
  const CaromRect picture = { box.x, box.y + PADDING, PICTURE_WIDTH, PICTURE_HEIGHT };
  const double left = box.x + PICTURE_WIDTH + GUTTER;
  const CaromPen sparing = { pen->cr, carom_palette_get_sparing (), pen->typesetter };

  carom_paint_rule (pen, box, pen->palette->grid);
  carom_paint_exercise (&sparing, picture, row->exercise, row->kind == CAROM_ROW_ANSWER);
  carom_paint_paragraph (pen, row->words, (CaromPoint){ left, picture.y });
  if (row->kind != CAROM_ROW_ANSWER)
    paint_answer_line (pen,
                       (CaromRect){ left, box.y + box.height - PADDING - FORM_HEIGHT,
                                    box.x + box.width - left, FORM_HEIGHT },
                       row->exercise->topic);
}
