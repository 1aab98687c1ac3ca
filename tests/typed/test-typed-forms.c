/* The forms that the one reader of typed answers takes, and those that it must refuse. */

#include "core/geometry/number.h"
#include "core/geometry/scratch.h"
#include "core/typed/typed.h"
#include "tests/support/harness.h"

#define MAX_FORMS 32
#define REFUSED "refused"

/* Each gives what it read as text, or NULL. */
typedef char *(*Reader) (const char *typed, GError **error);

typedef struct
{
  const char *name;
  Reader read;
  const char *result; /* Or REFUSED, or a part of the error's message. */
  const char *forms[MAX_FORMS];
} Case;

static char *
read_quantity (const char *typed, CaromDialect dialect, CaromQuantity quantity, GError **error)
{
  g_auto (CaromRational) value;

  mpq_init (value);
  return carom_typed_read_exact (typed, dialect, quantity, value, error)
             ? carom_number_to_decimal (value, CAROM_NOTATION_C)
             : NULL;
}

static char *
number (const char *typed, GError **error)
{
  return read_quantity (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_NUMBER, error);
}

static char *
english_number (const char *typed, GError **error)
{
  return read_quantity (typed, (CaromDialect){ CAROM_LANGUAGE_ENGLISH }, CAROM_QUANTITY_NUMBER,
                        error);
}

static char *
estimate (const char *typed, GError **error)
{
  return read_quantity (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_ESTIMATE, error);
}

static char *
mask (const char *typed, GError **error)
{
  return read_quantity (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_MASK, error);
}

static char *
angle (const char *typed, GError **error)
{
  return read_quantity (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_DEGREES, error);
}

static char *
pair (const char *typed, GError **error)
{
  double xy[2];

  return carom_typed_read_pair (typed, CAROM_DIALECT_ANY, xy, error)
             ? g_strdup_printf ("%d %d", (int) (10 * xy[0]), (int) (10 * xy[1]))
             : NULL;
}

static char *
list (const char *typed, GError **error)
{
  g_auto (GStrv) items = carom_typed_split (typed, CAROM_DIALECT_C, 4, error);

  return items != NULL ? g_strjoinv ("&", items) : NULL;
}

static char *
read_direction (const char *typed, CaromLanguage language, GError **error)
{
  CaromDirection read = CAROM_DIRECTION_NONE;

  return carom_typed_read_direction (typed, (CaromDialect){ language }, CAROM_EIGHT_WAYS, &read,
                                     error)
             ? g_strdup (carom_direction_get_name (read))
             : NULL;
}

static char *
direction (const char *typed, GError **error)
{
  return read_direction (typed, CAROM_LANGUAGE_UNKNOWN, error);
}

static char *
german (const char *typed, GError **error)
{
  return read_direction (typed, CAROM_LANGUAGE_GERMAN, error);
}

static char *
spanish (const char *typed, GError **error)
{
  return read_direction (typed, CAROM_LANGUAGE_SPANISH, error);
}

static char *
sign (const char *typed, GError **error)
{
  int read = 0;

  return carom_typed_read_sign (typed, &read) ? g_strdup_printf ("%d", read) : NULL;
}

static char *
choose (const char *typed, const CaromChoice *choices)
{
  int index = 0;

  return carom_typed_read_choice (typed, choices, &index) ? g_strdup (choices[index].answer) : NULL;
}

static char *
region (const char *typed, GError **error)
{
  return choose (typed, (const CaromChoice[]){
                            { "inside", 0 }, { "boundary", 1 }, { "outside", 2 }, { NULL } });
}

static char *
boxes (const char *typed, GError **error)
{
  return choose (typed, (const CaromChoice[]){
                            { "they meet", 0 }, { "gap in x", 1 }, { "gap in y", 2 }, { NULL } });
}

/* clang-format off */
static const Case cases[] = {
  { "eleven", number, "11", { "11", " 11. ", "+11", "11,0", "１１", "1.1e1", "eleven", "Elf", "once", "0b1011",
    "%1011", "\"11\"", "(11)", "11 pixels", "11px", "11 Schritte.", "11 pixels per frame", "The mask is 11!",
    "Answer: 11", "y₂ = 11", "= 11", "y2 is 11", "\u200e11\u00a0" } },
  { "sums", number, "10", { "8+2", "8 + 2 = 10", "10 = 8+2", "3×4−2", "3*4-2", "3x4-2", "3 x 4 – 2", "3·4—2", "20:2",
    "20÷2", "2(3+2)", "(1−3)(2−7)", "8 - -2", "3²+1", "3²+2⁰", "3^2+1", "1 × 10¹", "2 mal 5", "eight plus two", "-2^2+14",
    "y2 = y1 + t × (y3 − y1) = 4 + 6 = 10", "20 sin 30° = 10", "4 px + 6 px", "32/3 ≈ 10" } },
  { "restated", number, "17", { "17 (34/2)", "34/2 (17).", "15+2 -> 17", "15+2 => 17", "15+2 → 17", "17=y", "ans: 17" } },
  { "badly-restated", number, "are not equal", { "17 (18)", "16 -> 17", "17 (34/3)" } },
  { "half-restated", number, "is not a number", { "17 (or 18)", "17 ->", "y", "x = y", "17 = y + 1", "17 & 18" } },
  { "fractions", number, "1.5", { "3/2", "3⁄2", "1½", "1 ½", "1 1/2", "¾ × 2", "1,5", "15 × 10⁻¹", "½ + 1" } },
  { "exact", number, "1/3", { "1/3", "⅓", "0.1/0.3", "1 − 2/3" } },
  { "dashes", number, "-8", { "-8", "−8", "–8", "—8", "‐8", "‑8", "－8", "- 8", "minus 8", "es menos ocho", "dy -8" } },
  { "no-number", number, "is not a number", { "", "?", "not 8", "no 8", "nicht 8", "7 or 8", "7 o 8", "7 oder 8",
    "7, 8", "7 8", "7; 8", "8?", "!8", "x != 8", "x ≠ 8", "<8", ">= 8", "±8", "+-8", "--8", "8 not", "8 left",
    "up to 8", "anything but 8", "x=7 y=8", "7 or x = 8", "not = 8", "8 =", "(8", "8)" } },
  { "no-guess", number, "is not a number", { "0x10", "1.2.3", "1,2,3", "40%", "8°", "8 rad", "2π", "6 ÷ 1/2",
    "1 3/2", "0b12", "ca.5", "2^½", "twenty-one", "8 + x", "p1", "\xff" } },
  { "unequal", number, "are not equal", { "8+2=11", "11=8+2", "8+2=10+1=11", "7 = x = 8", "1/3 = 0.33", "1/3 ≈ 0.4" } },
  { "by-zero", number, "divides by zero", { "1/0", "1/(2−2)", "0^-1", "1 1/0" } },
  { "digits", number, "limit of 100 digits", { "1e300×1e300", "1e300+1", "9^200", "(9^99)^300", "1/7^99/7^99",
    "1e200 × 1e300 / 1e300" } },
  { "exponents", number, "limit of 300", { "1e301", "1+1e-301", "10^301", "9^9^9", "1^99999999999999999999" } },
  { "large", number, "1e300", { "1e300", "10^300", "1e150 × 1e150" } },
  { "english", english_number, "is not a number", { "1,5", "1,365", "once" } },
  { "rounded", estimate, "-2.6", { "3 × −0.866 = −2.6", "dy = 3 × sin(300°) = −2,6 pixels", "about -2.6" } },
  { "badly-rounded", estimate, "are not equal", { "3 × 0.866 = −2.6", "3 × 0.866 = 2.7" } },
  { "bits", mask, "11", { "1011", "11", "mask 1011", "1011 = 11", "8+2+1 = 1011", "0b1011", "%1011",
    "11 (1011)", "1011 (11)" } },
  { "bits-or-decimal", mask, "is not a number", { "011", "010" } },
  { "degrees", angle, "90", { "90", "90°", "90 º", "90 degrees", "90 Grad", "90 grados", "π/2", "½π", "1/2 pi",
    "2×60° − 30°", "pi/2 rad = 90°", "90⁰", "180⁰ − 90⁰" } },
  { "no-angle", angle, "is not an angle", { "90 pixels", "π°", "1/2π", "π+1", "π×π", "90° + 1 rad", "not 90°" } },

  { "points", pair, "40 70", { "4 7", "4,7", "4, 7", "4 ,7", "(4|7)", "(4; 7)", "[4,7]", "(4/7)", "P(4|7)",
    "P = (4, 7).", "at (4, 7)", "x=4 y=7", "y = 7, x = 4", "y: 7 x: 4", "x 4 y 7", "4 and 7", "(2+2, 9 − 2)",
    "x = 9 − 5 = 4; y = 7", "4,0; 7,0" } },
  { "labelled-points", pair, "40 70", { "x4 y7", "Y7, X4", "(x,y)=(4,7)", "(x | y) = (4 | 7)", "4 & 7" } },
  { "decimal-points", pair, "15 -25", { "1.5,-2.5", "1,5 -2,5", "(1,5|–2,5)", "1,5; −2,5", "(3/2, −2½)" } },
  { "no-point", pair, REFUSED, { "4", "4.7", "4/7", "4 - 7", "4 7 1", "4,7,1,2", "not (4, 7)", "not 4 7", "4 or 7",
    "(4, 7) or (4, 8)", "(4, 7 or 8)", "-(4, 7)", "x=4 x=7", "y=4 y=7", "dy=7 dx=4", "(4, 7", "4,,7", "(4, 7)?",
    "(y,x)=(4,7)", "x4 x7" } },
  { "lists", list, "1&2&-3&4", { "1 2 -3 4", "(1, 2) (-3, 4)", "(1,2)(–3,4)", "1,2,-3,4", "1;2;-3;4;", "[(1|2), (-3|4)]",
    "1 2, -3 4", "(1, 2, -3, 4)" } },
  { "sums-in-a-list", list, "1 + 2&9/2&10 px&90 °", { "1 + 2 9/2 10 px 90 °" } },
  { "no-list", list, "not a clear list", { "0 0 1,5", "1,2 3,4", "1,,2,3,4", "1 (2, 3) 4", "px=1 py=0 ox=0 oy=0" } },

  { "left-down", direction, "left-down", { "8", "8.", "eight", "Left/Down", "down–left", "down and to the left", "↙",
    "↙️", "SW", "south-west", "Southwest", "Südwesten", "nach links unten", "abajo a la izquierda", "suroeste",
    "8, left-down", "8 - left down", "8 (SW)", "↙ 8", "table[6][2] = 8", "It goes in direction 8", "down & left" } },
  { "no-direction", direction, "is not a direction", { "", "0", "9", "-8", "–8", "minus 8", "not 8", "no 8", "8.5",
    "7 or 8", "7/8", "7-8", "7, 8", "4+4", "left or down", "links oder unten", "not left", "-left", "left right up",
    "left then down", "from the left", "opposite of left", "7 left", "↙ up", "↙↗", "N S", "8?" } },
  { "turn", direction, "is not a direction", { "left to up", "left turns to up", "left becomes up", "von links",
    "von links nach oben", "links wird zu oben", "de izquierda a arriba", "de la derecha", "it bounces off the top" } },
  { "no-turn", direction, "left-up", { "up to the left", "up and to left", "it turns to left-up", "es wird links oben",
    "it bounces off to the top left", "la dirección de la bola es arriba a la izquierda" } },
  { "east-or-west", direction, "east in German", { "O", "NO", "so" } },
  { "german-east", german, "right", { "O", "E", "Ost" } },
  { "german-north-east", german, "right-up", { "NO", "NE", "Nord-Ost" } },
  { "spanish-west", spanish, "left", { "O", "W", "oeste" } },
  { "spanish-north-west", spanish, "left-up", { "NO", "se va arriba y a la izquierda" } },
  { "spanish-words", spanish, "is not a direction", { "no 2", "arriba o izquierda", "1 o", "no arriba" } },

  { "minus-one", sign, "-1", { "-1", "–", "negative", "it is negative", "3×2 − 4×5 = −14", "right, −1", "−1 = right",
    "P is on the right of the line", "rechts", "-14 (right)" } },
  { "zero", sign, "0", { "0", "zero", "on the line", "auf der Geraden", "0, collinear", "line" } },
  { "no-sign", sign, REFUSED, { "+1/-1", "+1 -1", "0/1", "±1", "+/-", "not 0", "1 or -1", "-left", "+1 (right)",
    "off the line", "not on the line", "left, on the line", "2−3 = 1", "0,1" } },
  { "inside", region, "inside", { "in", "It’s inside the cone.", "P liegt im Dreieck", "está dentro del triángulo" } },
  { "no-region", region, REFUSED, { "not inside", "isn’t inside", "in or out", "inside/outside", "-inside", "inside?",
    "almost inside", "anywhere but inside", "innen oder Rand", "no está dentro", "inside 2" } },
  { "gap", boxes, "gap in y", { "y", "gap in y", "Lücke in y", "hueco en y", "on the y-axis" } },
  { "meet", boxes, "they meet", { "no gap", "they meet", "sí" } },
  { "no-verdict", boxes, REFUSED, { "no gap in y", "gap, they meet", "x or y", "x y", "no" } },
};
/* clang-format on */

static void
test_forms (gconstpointer data)
{
  const Case *test = data;

  for (guint i = 0; i < MAX_FORMS && test->forms[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *result = test->read (test->forms[i], &error);
      const char *message = error != NULL ? error->message : REFUSED;
      const gboolean wants_message =
          strchr (test->result, ' ') != NULL && strlen (test->result) > 10;

      if (result != NULL ? !g_str_equal (result, test->result)
                         : !g_str_equal (test->result, REFUSED) &&
                               !(wants_message && strstr (message, test->result) != NULL))
        g_test_fail_printf ("“%s” gives “%s”", test->forms[i], result != NULL ? result : message);
    }
}

static void
test_length_limit (void)
{
  g_autofree char *brackets = g_strnfill (100000, '(');
  g_autoptr (GError) error = NULL;

  g_assert_null (number (brackets, &error));
  carom_assert_contains (error->message, "limit of 200 numbers, words and signs");
}

static void
test_local_language (void)
{
  g_setenv ("LANGUAGE", "fr:es_MX", TRUE);
  g_assert_cmpint (carom_dialect_get_local ().language, ==, CAROM_LANGUAGE_SPANISH);
  g_setenv ("LANGUAGE", "de_AT", TRUE);
  g_assert_cmpint (carom_dialect_get_local ().language, ==, CAROM_LANGUAGE_GERMAN);
  g_setenv ("LANGUAGE", "en_GB:de", TRUE);
  g_assert_cmpint (carom_dialect_get_local ().language, ==, CAROM_LANGUAGE_ENGLISH);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/typed-forms", cases, test_forms);
  g_test_add_func ("/typed-forms/length-limit", test_length_limit);
  g_test_add_func ("/typed-forms/local-language", test_local_language);
  return g_test_run ();
}
