#include "tests/cli/cli.h"

#define HEADER "frame,ball,x,y,heading,event\n"

typedef struct
{
  const char *name;
  const char *arguments;
  const char *output;
} Trace;

/* At 30 degrees the table has a cosine of 3547 and a sine of 2048. */
static const Trace traces[] = {
  { "bounce", "--sim arena --segment 100,0,100,192 --ball 90,50,30 --speed 4 --frames 4",
    HEADER "1,1,93.4638671875,52,30,\n"
           "2,1,96.927734375,54,30,\n"
           "3,1,99.525634765625,55.5,150,bounce\n"
           "4,1,96.061767578125,57.5,150,\n" },
  { "two-balls",
    "--example mirrors --segment 0,9,9,9 --ball 1.5,1,-90 --ball 5,5,90 --speed 2 --frames 2",
    HEADER "1,1,1.5,-1,270,escaped\n"
           "1,2,5,7,90,\n"
           "2,1,1.5,-1,270,\n"
           "2,2,5,8,270,bounce\n" },
  { "seen", "--example slip-past --ball 64,100,0 --speed 64 --frames 2",
    HEADER "1,1,128,100,0,seen\n"
           "2,1,192,100,0,lost\n" },
  { "no-frames", "--sim arena --frames 0", HEADER },
};

static void
test_trace (gconstpointer data)
{
  const Trace *trace = data;
  g_autofree char *arguments = g_strconcat ("trace ", trace->arguments, NULL);
  g_autofree char *output = carom_cli_get_output (arguments);

  g_assert_cmpstr (output, ==, trace->output);
}

#define ROOM \
  "--sim arena --segment 9,9,200.1,30 --segment 200.1,30,99,180 --segment 99,180,9,9 --ball 99,70,17 --speed 9"

static void
test_saved_arena_replays (void)
{
  g_free (carom_cli_get_output ("save -o room.carom " ROOM));
  g_free (carom_cli_get_output ("render room.carom --frame 40 -o room.svg"));

  g_autofree char *saved = carom_cli_get_output ("trace room.carom --frames 500");
  g_autofree char *given = carom_cli_get_output ("trace --frames 500 " ROOM);
  g_autofree char *picture = carom_test_read ("room.svg");

  g_assert_cmpstr (saved, ==, given);
  carom_assert_contains (picture, "<radialGradient");
}

typedef struct
{
  const char *name;
  const char *arguments;
  int status;
  const char *message;
} Refusal;

static const Refusal refusals[] = {
  { "segment-for-a-maze", "--segment 0,0,1,1", 2, "--segment is for --sim arena" },
  { "sweep", "--sim arena --sweep", 2, "--sweep is for --sim bounce" },
  { "short-segment", "--sim arena --segment 0,0,1", 2, "X1,Y1,X2,Y2" },
  { "named-direction", "--sim arena --ball 9,9,left", 2, "--ball" },
  { "too-fast", "--sim arena --speed 65", 2, "--speed" },
  { "on-a-wall", "--sim arena --segment 0,0,8,8 --ball 4,4,0", 1, "Ball 1 cannot start on wall 1" },
};

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;
  g_autofree char *arguments = g_strconcat ("trace --frames 1 ", refusal->arguments, NULL);

  carom_cli_assert_refused (arguments, refusal->status, refusal->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/cli-arena/trace", traces, test_trace);
  g_test_add_func ("/cli-arena/saved-arena-replays", test_saved_arena_replays);
  carom_test_add_cases ("/cli-arena/refusal", refusals, test_refusal);
  return g_test_run ();
}
