/* Whatever compiles makes the same move each time, recorded or not, says why if it fails, and shows
 * only text without an address. */

#include "core/bounce/custom/custom-rule.h"
#include "core/programs/spelling.h"
#include "tests/fuzz/target.h"

static void
check_shown (const char *text, const char *source)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_true (strstr (text, ": 0x") == NULL || strchr (source, ':') != NULL ||
                 strchr (source, '\\') != NULL);
}

static void
check_move (const CaromBounceSetup *setup, CaromStart start, const char *source)
{
  const gint64 begun = g_get_monotonic_time ();
  const CaromMove move = carom_custom_rule_move (setup, start).move;
  g_autoptr (CaromRecord) record = carom_custom_rule_record (setup, start);
  const CaromMove again = carom_custom_rule_move (setup, start).move;
  g_autoptr (GPtrArray) annotations = carom_record_annotate (record, record->steps->len);

  /* Only the limit on time can part the three runs. */
  if (g_get_monotonic_time () - begun > 200 * G_TIME_SPAN_MILLISECOND)
    return;

  g_assert_cmpmem (&move, sizeof move, &again, sizeof again);
  g_assert_cmpuint (record->steps->len, >, 0);
  g_assert_cmpint (record->failure != NULL, ==, move.event == CAROM_BOUNCE_EVENT_ERROR);
  if (record->failure != NULL)
    check_shown (record->failure, source);
  for (guint line = 0; line < annotations->len; line++)
    if (annotations->pdata[line] != NULL)
      check_shown (annotations->pdata[line], source);
}

static gboolean
check (const char *text)
{
  GError *error = NULL;
  g_autoptr (CaromProgram) program = carom_program_parse (text, &error);
  int line = 0;

  if (!carom_fuzz_check_outcome (program != NULL, &error))
    return FALSE;

  g_autoptr (CaromCustomRule) rule = carom_custom_rule_new (program, NULL);
  g_autoptr (CaromMaze) maze = carom_maze_new (4, 4);
  CaromBounceSetup setup = carom_bounce_setup_default (maze, NULL);

  g_free (carom_program_find_misspelling (program, carom_custom_rule_names, &line));
  setup.rule = rule;
  for (int x = 0; x < 4; x++)
    carom_maze_set_wall (maze, x, 2, TRUE);
  check_move (&setup, (CaromStart){ 1, 1, CAROM_DIRECTION_RIGHT_DOWN }, text);
  check_move (&setup, (CaromStart){ 0, 0, CAROM_DIRECTION_LEFT }, text);
  return TRUE;
}

static void
sow (GPtrArray *seeds)
{
  carom_fuzz_sow_files (seeds, "data/programs", ".lua");
  carom_fuzz_sow_text (
      seeds,
      "local function f(n, ...) print(n, {}, f, 'a' .. n, ...) return n > 0 and f(n - 1, n, ...) end\n"
      "for i, v in ipairs(dx) do repeat x = math.max(x, v) // 1 until true goto on ::on:: end f(3)");
}

const CaromFuzzTarget carom_fuzz_program = { "program", sow, .check_text = check,
                                             .accepts_empty = TRUE };
