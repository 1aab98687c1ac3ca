/* A program reaches nothing outside Carom, keeps nothing, and stays within its limits. */

#include "core/programs/recorder.h"
#include "core/programs/sandbox.h"
#include "tests/support/harness.h"

static void
furnish_nothing (lua_State *lua, gpointer host)
{
}

/* Its one result, or why it failed. A run that is recorded must end as one that is not. */
static char *
run (CaromSandbox *sandbox, CaromProgram *program)
{
  g_autoptr (CaromRecord) record = carom_record_new (program);

  carom_sandbox_reset (sandbox);

  const gboolean has_run = carom_sandbox_run (sandbox, 1, NULL);
  lua_State *lua = carom_sandbox_reset (sandbox);

  g_assert_cmpint (carom_sandbox_run (sandbox, 1, record), ==, has_run);
  g_assert_cmpuint (record->steps->len, >=, 1);
  g_assert_cmpuint (record->steps->len, <=, CAROM_MAX_RECORD_STEPS);
  return has_run ? carom_lua_describe (lua, -1) : g_strdup (record->failure);
}

typedef struct
{
  const char *name;
  const char *source;
  const char *outcome; /* Part of it. */
} Case;

static const Case cases[] = {
  { "empty", "", "nil" },
  { "maths", "return math.floor(math.sqrt(17)) + math.maxinteger - math.maxinteger", "4" },
  { "ipairs", "n = 0 for i, v in ipairs({4, 5, 6}) do n = n + i * v end return n", "32" },
  { "nothing-else",
    "return os or io or load or loadfile or dofile or require or pcall or xpcall or debug or string or coroutine or pairs or next or "
    "setmetatable or getmetatable or rawset or rawget or collectgarbage or tostring or package or _G or error or math.random or math.randomseed",
    "nil" },
  { "nothing-by-a-made-up-name", "return _ENV['o' .. 's'] or _ENV['ma' .. 'th'].pi", "3.14159" },
  { "no-string-methods", "return ('a'):rep(3)", "index a string" },
  { "no-address-of-a-table", "return {}", "{…}" },
  { "no-address-by-joining", "return '' .. print", "concatenate" },
  { "globals-are-fresh", "n = (n or 0) + 1 return n", "1" },
  { "the-library-is-fresh", "local pi = math.pi math.pi = 3 ipairs = nil return pi", "3.14159" },
  { "endless-loop", "while true do end", "100,000 instructions" },
  { "endless-jump", "::again:: goto again", "100,000 instructions" },
  { "endless-tail-call", "local function f() return f() end f()", "100,000 instructions" },
  { "endless-recursion", "local function f() return 1 + f() end f()", "over the limit" },
  /* Five instructions before the loop, one a turn, and two after it. */
  { "the-last-instruction", "for i = 1, 99993 do end return true", "true" },
  { "one-instruction-more", "for i = 1, 99995 do end return true", "100,000 instructions" },
  { "doubling-text", "local s = 'a' while true do s = s .. s end", "1 MB" },
  { "rubbish-counts-too", "for i = 1, 19000 do local t = {1} end", "1 MB" },
  { "a-large-table", "local t = {} for i = 1, 30000 do t[i] = i end return #t", "30000" },
  { "a-long-text",
    "local s = 'a' for i = 1, 17 do s = s .. s end for i = 1, 90000 do end return #s", "131072" },
  { "comparing-long-texts", "local s = '\\0' for i = 1, 18 do s = s .. s end while s <= s do end",
    "250 ms" },
  { "the-largest-text", "return math.max('a', 'b')", "must be a number" },
  { "the-largest-number", "return math.max(1, 2.5) + math.min(4, 3)", "5.5" },
  { "bytes-that-are-no-text", "return '\\xff\\0\\n'", "\"\uFFFD\uFFFD \"" },
  { "bytes-in-a-message", "return ('\\xff')()", "\uFFFD" },
};

static void
test_case (gconstpointer data)
{
  const Case *wanted = data;
  g_autoptr (CaromProgram) program = carom_program_parse (wanted->source, NULL);
  g_autoptr (CaromSandbox) sandbox = carom_sandbox_new (program, furnish_nothing, NULL);
  g_autofree char *first = run (sandbox, program);
  g_autofree char *second = run (sandbox, program);

  carom_assert_contains (first, wanted->outcome);
  g_assert_cmpstr (first, ==, second);
  g_assert_true (g_utf8_validate (first, -1, NULL));
  g_assert_null (strstr (first, "0x"));
}

static char *
repeat (const char *piece, gsize n_bytes)
{
  GString *text = g_string_new (NULL);

  while (text->len + strlen (piece) <= n_bytes)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

/* Each of these makes far more of itself in memory than it has in source. */
static void
test_largest_sources (void)
{
  static const char *const pieces[] = { "a=function()end ", "a=a==a==a==a ", "a={{},{}}\n", "\n" };

  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      g_autofree char *source = repeat (pieces[i], (gsize) CAROM_MAX_PROGRAM_KB * 1024);
      g_autoptr (CaromProgram) program = carom_program_parse (source, NULL);
      g_autoptr (CaromSandbox) sandbox = carom_sandbox_new (program, furnish_nothing, NULL);
      g_autofree char *outcome = run (sandbox, program);

      g_assert_true (g_str_equal (outcome, "nil") || strstr (outcome, "1 MB") != NULL);
    }
}

static void
test_refused_sources (void)
{
  g_autofree char *long_source = repeat (" ", (gsize) CAROM_MAX_PROGRAM_KB * 1024 + 1);
  g_autofree char *brackets = repeat ("(", 60000);
  const char *const sources[][2] = { { long_source, "64 KB" },
                                     { "\033LuaT", "only source text" },
                                     { brackets, "nested too deeply" } };

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (carom_program_parse (sources[i][0], &error));
      carom_assert_contains (error->message, sources[i][1]);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/sandbox", cases, test_case);
  g_test_add_func ("/sandbox/largest-sources", test_largest_sources);
  g_test_add_func ("/sandbox/refused-sources", test_refused_sources);
  return g_test_run ();
}
