#include "ui/web/question-card.h"

#include "core/exercises/exercise-repair.h"
#include "core/geometry/notation.h"
#include "core/homework/answers.h"
#include "ui/plot/exercise-painter.h"
#include "ui/print/artwork.h"
#include "ui/web/html.h"

#include <glib/gi18n-lib.h>

/* A phone would otherwise correct "left-up" and start it with a capital. */
#define TEXT_FIELD \
  "<input name=\"%s\" maxlength=\"" G_STRINGIFY ( \
      CAROM_MAX_ANSWER_LENGTH) "\" " \
                               "autocapitalize=\"off\" autocorrect=\"off\" spellcheck=\"false\" enterkeyhint=\"next\" " \
                               "aria-describedby=\"form-%s\">"

static void
paint (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  carom_paint_exercise (pen, (CaromRect){ 0, 0, artwork->width, artwork->height }, artwork->data,
                        FALSE);
}

/* Each is a document of its own, since cairo gives the glyphs of all its pictures the same ids. */
static gboolean
write_picture (GString *html, CaromExercise *exercise, GError **error)
{
  g_autoptr (CaromArtwork) artwork =
      carom_artwork_new (CAROM_EXERCISE_WIDTH, CAROM_EXERCISE_HEIGHT, paint, exercise, NULL);
  g_autoptr (GBytes) svg = carom_artwork_encode (artwork, CAROM_FORMAT_SVG, error);

  if (svg == NULL)
    return FALSE;

  g_autofree char *data = g_base64_encode (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  g_autofree char *description = carom_exercise_describe_picture (exercise);

  carom_html_add (html,
                  "<img width=\"%.0f\" height=\"%.0f\" alt=\"%s\" "
                  "src=\"data:image/svg+xml;base64,%s\">\n",
                  artwork->width, artwork->height,
                  description != NULL ? description : _ ("The question’s picture"), data);
  return TRUE;
}

static void
write_working (GString *html, const CaromExercise *exercise, guint question, const char *key)
{
  g_auto (GStrv) labels = carom_method_list_labels (exercise);

  carom_html_add (html, "<fieldset class=\"working\"><legend>%s</legend>\n",
                  carom_method_get_task (exercise->topic));
  for (guint line = 0; labels[line] != NULL; line++)
    {
      g_autofree char *line_key = carom_working_line_format_key (question, line);

      carom_html_add (html, "<label>%s " TEXT_FIELD "</label>\n", labels[line], line_key, key);
    }
  carom_html_add (html, "<small id=\"form-%s\">%s</small></fieldset>\n", key,
                  carom_method_get_form ());
}

static void
write_answer (GString *html, const CaromExercise *exercise, const char *key)
{
  g_auto (GStrv) choices = carom_exercise_list_choices (exercise);

  if (*choices == NULL)
    {
      carom_html_add (html, "<label>%s " TEXT_FIELD "</label>\n<small id=\"form-%s\">%s</small>\n",
                      _ ("Answer"), key, key, key, carom_topic_get_form (exercise->topic));
      return;
    }

  carom_html_add (html, "<fieldset class=\"choices\"><legend>%s</legend>\n", _ ("Answer"));
  for (char **choice = choices; *choice != NULL; choice++)
    carom_html_add (html, "<label><input type=\"radio\" name=\"%s\" value=\"%s\"> %s</label>\n",
                    key, *choice, *choice);
  g_string_append (html, "</fieldset>\n");
}

static void
write_cell (GString *html, CaromCell cell, const char *key)
{
  g_autofree char *label = g_strdup_printf (_ ("With mask %u, a ball going %s turns to"), cell.mask,
                                            carom_direction_get_label (cell.from));
  const guint place = carom_repair_locate (cell);

  carom_html_add (html, "<label>%s <select name=\"%s-%u\" data-place=\"%u\">", label, key, place,
                  place);
  g_string_append (html, "<option value=\"\"></option>");
  for (CaromDirection to = 1; to <= CAROM_N_DIRECTIONS; to++)
    carom_html_add (html, "<option value=\"%u\">%u %s</option>", to, to,
                    carom_direction_get_label (to));
  g_string_append (html, "</select></label>\n");
}

/* The page cannot run the balls to find where they stop next, so it shows each such place. */
static gboolean
write_repair (GString *html, const CaromExercise *exercise, const char *key, GError **error)
{
  g_autoptr (GPtrArray) stops = carom_repair_list_stops (exercise);
  g_autofree char *table = carom_repair_format (&exercise->table);

  carom_html_add (html,
                  "<p>%s</p></div>\n<div class=\"cells\" data-key=\"%s\" data-table=\"%s\">\n",
                  _ ("The balls need the empty cells below. Bounce a ball off a flat wall as a "
                     "mirror would, and send it straight away from a corner."),
                  key, table);
  for (guint i = 0; i < stops->len; i++)
    {
      CaromExercise *stop = stops->pdata[i];

      g_string_append (html, "<div>");
      if (!write_picture (html, stop, error))
        return FALSE;
      write_cell (html, stop->cell, key);
      g_string_append (html, "</div>\n");
    }
  return TRUE;
}

gboolean
carom_question_card_write (GString *html, CaromHomework homework, const GPtrArray *set,
                           guint question, GError **error)
{
  CaromExercise *exercise = set->pdata[question];
  g_autofree char *key = carom_answer_format_key (question);
  g_autofree char *title = carom_homework_name_question (homework, question);
  g_autofree char *asked = carom_exercise_ask (exercise);
  g_autofree char *prompt = carom_join_terms (asked);
  g_autofree char *rule = carom_join_terms (carom_topic_get_rule (exercise->topic));

  carom_html_add (html,
                  "<section class=\"question\" aria-labelledby=\"title-%s\">\n"
                  "<h2 id=\"title-%s\">%s</h2>\n<p class=\"prompt\">%s</p>\n",
                  key, key, title, prompt);
  if (!write_picture (html, exercise, error))
    return FALSE;

  carom_html_add (html, "<div class=\"work\"><p>%s</p>\n", rule);
  if (carom_homework_count_lines (homework, question) > 0)
    write_working (html, exercise, question, key);
  if (exercise->topic != CAROM_TOPIC_REPAIR)
    write_answer (html, exercise, key);
  else if (!write_repair (html, exercise, key, error))
    return FALSE;

  g_string_append (html, "</div></section>\n");
  return TRUE;
}
