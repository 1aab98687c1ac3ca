#include "tests/cli/cli.h"

typedef struct
{
  const char *name;
  const char *arguments;
  const char *output;
} Trace;

/* At 3 degrees the table has a cosine of 4090 and a sine of 214, and at 6 degrees 4074 and 428. */
static const Trace traces[] = {
  { "ship", "trace --sim ship --hold U:1-2,R:3-4 --frames 4",
    "frame,x,y,heading,speed\n"
    "1,128.0625,96,0,1\n"
    "2,128.1875,96,0,2\n"
    "3,128.312255859375,96.00634765625,3,2\n"
    "4,128.4365234375,96.019287109375,6,2\n" },
  { "asteroid", "trace --sim asteroid --hold u:1 --hold L:2,U:2 --frames 2",
    "frame,x,y,heading,vx,vy,score,shots,collisions,rocks\n"
    "1,128.0625,96,0,0.0625,0,0,1,0,1\n"
    "2,128.187255859375,95.99658203125,357,0.124755859375,-0.00341796875,0,1,0,1\n" },
  { "no-frames", "trace --sim ship --frames 0", "frame,x,y,heading,speed\n" },
};

static void
test_trace (gconstpointer data)
{
  const Trace *trace = data;
  g_autofree char *output = carom_cli_get_output (trace->arguments);

  g_assert_cmpstr (output, ==, trace->output);
}

static gboolean
print_the_same (const char *arguments, const char *other_arguments)
{
  g_autofree char *output = carom_cli_get_output (arguments);
  g_autofree char *other_output = carom_cli_get_output (other_arguments);

  return g_str_equal (output, other_output);
}

#define GAME "--sim asteroid --hold A:1-900,R:1-900,U:50-60"

static void
test_saved_flight_replays (void)
{
  g_free (carom_cli_get_output ("save -o game.carom --seed 7 " GAME));

  g_assert_true (
      print_the_same ("trace game.carom --frames 1000", "trace --frames 1000 --seed 7 " GAME));
  g_assert_false (
      print_the_same ("trace game.carom --frames 1000", "trace --frames 1000 --seed 8 " GAME));
  g_assert_true (print_the_same ("trace game.carom --frames 1000 --seed 8",
                                 "trace --frames 1000 --seed 8 " GAME));
}

static void
test_sim_chooses_a_scene_of_the_file (void)
{
  g_free (carom_cli_get_output ("save -o one.carom --example tunnel"));
  g_free (carom_cli_get_output ("save one.carom -o two.carom --sim ship --hold U:1-9"));

  g_assert_true (
      print_the_same ("trace two.carom --frames 20", "trace --sim ship --hold U:1-9 --frames 20"));
  g_assert_true (
      print_the_same ("trace two.carom --sim bounce --frames 20", "trace one.carom --frames 20"));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/flights/trace", traces, test_trace);
  g_test_add_func ("/flights/saved-flight-replays", test_saved_flight_replays);
  g_test_add_func ("/flights/sim-chooses-a-scene-of-the-file",
                   test_sim_chooses_a_scene_of_the_file);
  return g_test_run ();
}
