/* What a beginner is told about a program that does not compile, or that has a misspelt name. */

#include "core/bounce/custom/custom-rule.h"
#include "core/programs/spelling.h"
#include "tests/support/harness.h"

typedef struct
{
  const char *name;
  const char *source;
  int line;
  const char *words; /* NULL if it has no mistake. */
} Case;

static const Case cases[] = {
  { "not-equal", "y = 1\nif x != 3 then end", 2, "~= instead of !=" },
  { "plus-equals", "mask = 0\nmask += 4", 2, "Write mask = mask + …" },
  { "times-equals", "if x then speed *= 2 end", 1, "speed = speed * …" },
  { "elif", "if x > 1 then\n  y = 1\nelif x > 2 then\n  y = 2\nend", 3, "elseif" },
  { "import", "import math\nx = 1", 1, "no “import”" },
  { "comment-after-code", "y = 2\nx = x + 1 # go right", 2, "two hyphens" },
  { "length-is-no-comment", "x = # dx\ny = = 1", 2, "did not expect “=”" },
  { "square-list", "a = [1, 2]", 1, "curly brackets" },
  { "colon-for-then", "if wall(x, y):\n  direction = 0\n", 1, "“then” instead of the colon" },
  { "colon-on-one-line", "if x > 3: y = 0", 1, "“then” instead of the colon" },
  { "colon-for-do", "while x < 3:\n  x = x + 1", 1, "“do” instead of the colon" },
  { "colon-after-else", "if x then\n  y = 1\nelse:\n  y = 2\nend", 3, "no colon" },
  { "missing-end", "x = 1\nif x > 1 then\n  y = 2\n\n", 2, "The “if” on this line has no “end”" },
  { "missing-end-of-a-function", "function f()\n  return 1\n", 1, "The “function” on this line" },
  { "extra-end", "x = 1\nend", 2, "nothing to close" },
  { "missing-then", "if x > 1\n  y = 2\nend", 2, "expected “then”" },
  { "one-equals-sign", "if x = 1 then end", 1, "== instead of =" },
  { "two-equals-signs", "x == 1", 1, "= instead of ==" },
  { "def", "def side(a):\n  return a", 1, "“function” instead of “def”" },
  { "hash-comment", "x = 1\n# move the ball\ny = 2", 2, "two hyphens" },
  { "c-and", "if x && y then end", 1, "“and” instead of &&" },
  { "power", "x = y ** 2", 1, "with ^" },
  { "pasted-minus", "x = x − 1", 1, "pasted" },
  { "open-bracket", "x = (1 + 2\ny = 3", 1, "The “(” on this line has no “)”" },
  { "open-quote", "print(\"a)\n", 1, "quotation mark" },
  { "number-and-name", "x = 2y", 1, "“2y” is not a number" },
  { "habits-in-comments-and-texts", "-- a != b\nprint(\"x += 1\")\nx = = 1", 3,
    "did not expect “=”" },

  { "misspelt-value", "x = x + spede", 1, "Did you mean “speed”?" },
  { "misspelt-function", "y = y\nif wal(x, y) then end", 2, "Did you mean “wall”?" },
  { "misspelt-own-name", "total = 1\nx = totl", 2, "Did you mean “total”?" },
  { "capital", "x = Direction", 1, "Did you mean “direction”?" },
  { "misspelt-target", "directoin = 3", 1, "Nothing uses “directoin”. Did you mean “direction”?" },
  { "python-true", "if True then end", 1, "Did you mean “true”?" },
  { "python-abs", "x = abs(x)", 1, "math.abs" },
  { "unlike-any", "x = q", 1, "Give it a value" },
  { "every-way-to-declare",
    "local a, b <const> = 1, 2\nfunction f(c, d) return c + d + a + b end\nlocal function g(e) return e end\n"
    "for i, v in ipairs({ k = 1, 2 }) do x = i + v end\nfor j = 1, 2 do h, m = j, math.pi end\n"
    "goto on ::on:: print(f, g, h, m, 1e-3, 0xff, [[z]]) --[==[ w ]==]" },
  { "a-new-name-not-used-yet", "speed2 = 1 ahead = 2" },
};

static void
test_case (gconstpointer data)
{
  const Case *wanted = data;
  g_autoptr (GError) error = NULL;
  int line = 0;
  g_autoptr (CaromProgram) program = carom_program_new (wanted->source, &line, &error);
  g_autofree char *words =
      program != NULL ? carom_program_find_misspelling (program, carom_custom_rule_names, &line)
                      : g_strdup (error->message);

  if (wanted->words == NULL)
    {
      g_assert_cmpstr (words, ==, NULL);
      return;
    }
  carom_assert_contains (words, wanted->words);
  g_assert_cmpint (line, ==, wanted->line);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/mistakes", cases, test_case);
  return g_test_run ();
}
