#include "core/homework/method.h"

#include "core/figures/working.h"
#include "core/typed/typed.h"

#include <glib/gi18n-lib.h>

/* A figure of left or right is one test, so it lists none. */
static const CaromSignStep only_test = { .from = 0, .to = 1, .point = 2 };

guint
carom_method_count_lines (CaromTopic topic)
{
  switch (topic)
    {
    case CAROM_TOPIC_LOR:
      return 1;
    case CAROM_TOPIC_CONE:
      return carom_figure_type_cone.n_signs;
    case CAROM_TOPIC_TRIANGLE:
      return carom_figure_type_triangle.n_signs;
    case CAROM_TOPIC_CROSS:
      return carom_figure_type_cross.n_signs;
    default:
      return 0;
    }
}

const char *
carom_method_get_task (CaromTopic topic)
{
  return carom_method_count_lines (topic) == 1
             ? _ ("For the method mark, give the formula’s value before you take its sign.")
             : _ ("For the method mark, put each test’s letters into the formula and give its value.");
}

const char *
carom_method_get_form (void)
{
  return _ ("A whole number, such as −12");
}

static CaromSignStep
get_test (const CaromExercise *exercise, guint line)
{
  return exercise->topic == CAROM_TOPIC_LOR ? only_test : exercise->figure->type->signs[line];
}

/* A test's value is the first of these less the second. */
typedef struct
{
  int first, second;
} Products;

static Products
multiply_across (const CaromExercise *exercise, guint line)
{
  const CaromSignStep test = get_test (exercise, line);
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, carom_figure_get_point (exercise->figure, test.from),
                  carom_figure_get_point (exercise->figure, test.to),
                  carom_figure_get_point (exercise->figure, test.point));
  return (Products){ (int) mpq_get_d (lor.minuend), (int) mpq_get_d (lor.subtrahend) };
}

GStrv
carom_method_list_labels (const CaromExercise *exercise)
{
  const guint n_lines = carom_method_count_lines (exercise->topic);
  GStrv labels = g_new0 (char *, n_lines + 1);

  for (guint line = 0; line < n_lines; line++)
    {
      const CaromSignStep test = get_test (exercise, line);
      const char *letters = exercise->figure->type->points;
      g_autofree char *arrow = g_strdup_printf ("%c→%c", letters[test.from], letters[test.to]);

      labels[line] = g_strdup_printf (_ ("%c against %s"), letters[test.point], arrow);
    }
  return labels;
}

GStrv
carom_method_solve (const CaromExercise *exercise)
{
  const guint n_lines = carom_method_count_lines (exercise->topic);
  GStrv lines = g_new0 (char *, n_lines + 1);

  for (guint line = 0; line < n_lines; line++)
    {
      const Products products = multiply_across (exercise, line);
      const int value = products.first - products.second;

      lines[line] = g_strdup_printf ("%s%d", value < 0 ? "−" : "", ABS (value));
    }
  return lines;
}

static CaromMistake
judge_line (Products products, const char *typed)
{
  const int right = products.first - products.second;
  double given = 0;

  if (!carom_typed_read_number (typed, &given))
    return CAROM_MISTAKE_UNREADABLE;
  if (given == right)
    return CAROM_MISTAKE_NONE;
  if (given == -right)
    return CAROM_MISTAKE_PRODUCTS_SWAPPED;
  if (given == (right > 0) - (right < 0))
    return CAROM_MISTAKE_SIGN_ALONE;
  return given == products.first + products.second ? CAROM_MISTAKE_PRODUCTS_ADDED
                                                   : CAROM_MISTAKE_VALUE_WRONG;
}

CaromMistake
carom_method_judge (const CaromExercise *exercise, char *const *lines)
{
  const guint n_lines = carom_method_count_lines (exercise->topic);
  CaromMistake first = CAROM_MISTAKE_NONE;
  guint n_blank = 0;

  for (guint line = 0; line < n_lines; line++)
    if (*lines[line] == '\0')
      n_blank++;
    else if (first == CAROM_MISTAKE_NONE)
      first = judge_line (multiply_across (exercise, line), lines[line]);

  if (first != CAROM_MISTAKE_NONE || n_blank == 0)
    return first;
  return n_blank == n_lines ? CAROM_MISTAKE_BLANK : CAROM_MISTAKE_TEST_LEFT_OUT;
}

gboolean
carom_method_line_is_readable (const char *line)
{
  double number = 0;

  return *line == '\0' || carom_typed_read_number (line, &number);
}

char *
carom_method_join_lines (char *const *lines)
{
  g_autoptr (GString) joined = g_string_new (NULL);
  gboolean is_blank = TRUE;

  for (guint line = 0; lines[line] != NULL; line++)
    {
      g_string_append_printf (joined, "%s%s", line > 0 ? "; " : "",
                              *lines[line] != '\0' ? lines[line] : "?");
      is_blank = is_blank && *lines[line] == '\0';
    }
  return g_strdup (is_blank ? "" : joined->str);
}
