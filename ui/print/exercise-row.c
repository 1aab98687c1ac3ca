#include "ui/print/exercise-row.h"

#include "ui/plot/exercise-painter.h"
#include "ui/print/paragraph.h"

#define GUTTER 12.0
#define PADDING 5.0
#define ANSWER_HEIGHT 32.0
#define FORM_HEIGHT 11.0

static double
get_picture_width (double height)
{
  return height * CAROM_EXERCISE_WIDTH / CAROM_EXERCISE_HEIGHT;
}

CaromExerciseRow
carom_exercise_row_new (CaromTypesetter *typesetter, CaromRowStyle style, CaromRowKind kind,
                        const CaromExercise *exercise, const char *markup)
{
  PangoLayout *words =
      carom_paragraph_new (typesetter, markup, style.text_size,
                           style.width - get_picture_width (style.picture_height) - GUTTER);
  const double height =
      carom_paragraph_get_height (words) + (kind == CAROM_ROW_QUESTION ? ANSWER_HEIGHT : 0);
  const CaromRect box = { 0, 0, style.width, fmax (height, style.picture_height) + 2 * PADDING };

  return (CaromExerciseRow){ kind, exercise, exercise->table, words, style.picture_height, box };
}

static void
clear_row (gpointer data)
{
  CaromExerciseRow *row = data;

  g_clear_object (&row->words);
}

GArray *
carom_exercise_rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (CaromExerciseRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

static void
paint_picture (const CaromPen *pen, CaromRect box, const CaromExerciseRow *row)
{
  const CaromPen sparing = { pen->cr, carom_palette_get_sparing (), pen->typesetter };

  if (row->kind == CAROM_ROW_RUN)
    carom_paint_exercise_attempt (&sparing, box, row->exercise, &row->table);
  else if (row->kind == CAROM_ROW_TABLE)
    carom_paint_exercise_table (&sparing, box, row->exercise, &row->table);
  else
    carom_paint_exercise (&sparing, box, row->exercise, row->kind == CAROM_ROW_ANSWER);
}

static void
paint_answer_line (const CaromPen *pen, CaromRect box, CaromTopic topic)
{
  g_autofree char *form = g_markup_escape_text (carom_topic_get_form (topic), -1);

  carom_paint_rule (pen, box, pen->palette->ink);
  box.y += 1;
  carom_paint_text (pen, form, 8, box);
}

void
carom_paint_exercise_row (const CaromPen *pen, const CaromExerciseRow *row)
{
  const CaromRect box = row->box;
  const CaromRect picture = { box.x, box.y + PADDING, get_picture_width (row->picture_height),
                              row->picture_height };
  const double left = box.x + picture.width + GUTTER;

  /* A table belongs to the run above it. */
  if (row->kind != CAROM_ROW_TABLE)
    carom_paint_rule (pen, box, pen->palette->grid);
  paint_picture (pen, picture, row);
  carom_paint_paragraph (pen, row->words, (CaromPoint){ left, picture.y });
  if (row->kind == CAROM_ROW_QUESTION)
    paint_answer_line (pen,
                       (CaromRect){ left, box.y + box.height - PADDING - FORM_HEIGHT,
                                    box.x + box.width - left, FORM_HEIGHT },
                       row->exercise->topic);
}

void
carom_markup_add_title (GString *markup, const CaromExercise *exercise, guint number)
{
  carom_markup_add (markup, "<big><b>%u. %s</b></big>", number,
                    carom_topic_get_title (exercise->topic));
}

void
carom_markup_add_working (GString *markup, const CaromExercise *exercise)
{
  g_autofree char *working = carom_exercise_explain (exercise);

  carom_markup_add (markup, "<span size='88%%'>%s</span>", working);
}
