#include "tests/support/subjects.h"

#include "tests/support/flights.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

static CaromSimulation *
create_six_balls (void)
{
  return carom_sample_six_balls (CAROM_ARTICLE_RULES);
}

static CaromSimulation *
create_too_fast (void)
{
  return carom_sample_six_balls ((CaromSampleRules){ .speed = 4 });
}

static CaromSimulation *
create_example (const char *name)
{
  g_autoptr (CaromScene) scene = carom_sample_example (name);

  return g_object_ref (carom_scene_get_simulation (scene));
}

static CaromSimulation *
create_four_way (void)
{
  return create_example ("four-way");
}

/* A ball bounces several times in a frame. */
static CaromSimulation *
create_swept_box (void)
{
  return carom_sample_bounce ("#######\n"
                              "#######\n"
                              "##...##\n"
                              "##...##\n"
                              "##...##\n"
                              "#######\n"
                              "#######\n",
                              "3,3,right 3,3,up 2,2,left-up",
                              (CaromSampleRules){ .speed = 7, .sweep = TRUE });
}

static CaromSimulation *
create_no_balls (void)
{
  return carom_sample_bounce (CAROM_SAMPLE_FLOOR, "", CAROM_ARTICLE_RULES);
}

static CaromSimulation *
create_program (void)
{
  return carom_sample_with_program (create_too_fast (), "eight-way");
}

/* It loops, calls a function, and fails for its second ball after a while. */
static CaromSimulation *
create_failing_program (void)
{
  return carom_sample_with_program (
      carom_sample_bounce ("#########\n#.......#\n#.......#\n#########\n", "1,1,right 1,2,right",
                           (CaromSampleRules){ .speed = 2, .sweep = TRUE }),
      "function ahead(n) return wall(x + n * dx[direction], y) end\n"
      "for reach = 1, 2 do\n"
      "  near = near or ahead(reach)\n"
      "end\n"
      "if near then direction = (direction + 3) % 8 + 1 end\n"
      "x = x + dx[direction] / (y == 2 and x == 5 and 2 or 1)\n");
}

static CaromSimulation *
create_ship (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  return carom_sample_random_flight (CAROM_TYPE_SHIP, rand, CAROM_SUBJECT_FRAMES);
}

static CaromSimulation *
create_asteroid (void)
{
  return create_example ("asteroid");
}

static CaromSimulation *
create_gallery (void)
{
  return create_example ("gallery");
}

/* Its ball escapes, and has no sub-steps after that. */
static CaromSimulation *
create_open_arena (void)
{
  return create_example ("slip-past");
}

static const char *const arena_conditions[] = {
  "event=any",
  "event=seen",
  "event=lost or event=escaped",
  "ball=2 and event=bounce",
  "line=cross and wall>0",
  "guard=2 and line=sight",
  "watchers>0",
  "x>100.5 or y<20",
  "sightings=3",
  "frame=700",
  "frame=999999",
  NULL,
};

static const char *const ship_conditions[] = {
  "event=any",     "event=fault",  "x>100.5 or y<4",
  "line=push",     "frame=700",    "speed>20 and dx<-0.5",
  "not heading=0", "frame=999999", NULL,
};

static const char *const asteroid_conditions[] = {
  "event=any",
  "event=hit",
  "event=contact or event=wrap",
  "rock=1 and x<100",
  "line=score",
  "bullet=3 and y>50",
  "sprite=ship and x>200",
  "rocks=2",
  "frame=700",
  "frame=999999",
  NULL,
};

static const char *const bounce_conditions[] = {
  "event=any", "event=fault", "ball=2 and event=bounce", "mask=12",      "x>100 or y<4",
  "line=p3",   "frame=700",   "not direction=left",      "frame=999999", "event=tunnel or x=5",
  NULL,
};

static const char *const program_conditions[] = {
  "event=any", "event=fault",  "mask=12", "x>100 or y<4", "line=7", "line=move and wall=1",
  "frame=700", "frame=999999", NULL,
};

static const char *const failing_conditions[] = {
  "event=any",      "event=error", "near=true", "reach=2 and ball=1",
  "line=1 and n=2", "frame=700",   NULL,
};

static const CaromSubject subjects[] = {
  { "six-balls", create_six_balls, bounce_conditions },
  { "too-fast", create_too_fast, bounce_conditions },
  { "four-way", create_four_way, bounce_conditions },
  { "swept-box", create_swept_box, bounce_conditions },
  { "no-balls", create_no_balls, bounce_conditions },
  { "program", create_program, program_conditions },
  { "failing-program", create_failing_program, failing_conditions },
  { "ship", create_ship, ship_conditions },
  { "asteroid", create_asteroid, asteroid_conditions },
  { "gallery", create_gallery, arena_conditions },
  { "open-arena", create_open_arena, arena_conditions },
};

typedef struct
{
  const CaromSubject *subject;
  CaromSubjectTest *test;
} Job;

static GPtrArray *
record (CaromSimulation *simulation)
{
  const CaromMoment end = carom_moment_after_frame (CAROM_SUBJECT_FRAMES);
  GPtrArray *moments = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_cursor_free);
  g_autoptr (CaromCursor) runner = carom_cursor_new (simulation);

  g_ptr_array_add (moments, carom_cursor_new (simulation));
  while (carom_moment_is_before (runner->moment, end))
    {
      CaromCursor *copy = carom_cursor_new (simulation);

      carom_cursor_run_step (runner);
      carom_cursor_assign (copy, runner);
      g_ptr_array_add (moments, copy);
    }
  return moments;
}

static void
run_job (gconstpointer data)
{
  const Job *job = data;
  g_autoptr (CaromSimulation) simulation = job->subject->create ();
  g_autoptr (GPtrArray) moments = record (simulation);
  g_autoptr (GRand) rand = carom_test_rand_new ();

  job->test (&(CaromRecording){ job->subject, simulation, moments, rand });
}

void
carom_test_add_for_subjects (const char *prefix, CaromSubjectTest *test)
{
  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *path = g_strjoin ("/", prefix, subjects[i].name, NULL);
      const Job job = { &subjects[i], test };

      g_test_add_data_func_full (path, g_memdup2 (&job, sizeof job), run_job, g_free);
    }
}

const CaromCursor *
carom_recording_get (const CaromRecording *recording, guint index)
{
  g_assert_cmpuint (index, <, recording->moments->len);

  return g_ptr_array_index (recording->moments, index);
}

guint
carom_recording_pick (const CaromRecording *recording)
{
  return g_rand_int_range (recording->rand, 0, (int) recording->moments->len);
}

void
carom_assert_moment (CaromMoment actual, CaromMoment expected)
{
  g_assert_cmpuint (actual.frame, ==, expected.frame);
  g_assert_cmpuint (actual.step, ==, expected.step);
}

void
carom_assert_same_cursor (const CaromCursor *actual, const CaromCursor *expected)
{
  carom_assert_moment (actual->moment, expected->moment);
  g_assert_cmpmem (actual->state, actual->state_size, expected->state, expected->state_size);
  g_assert_cmpmem (&actual->step, sizeof actual->step, &expected->step, sizeof expected->step);
  g_assert_cmpuint (actual->n_events, ==, expected->n_events);
  g_assert_cmphex (actual->frame_events, ==, expected->frame_events);
}
