/* Takes each kind of document through each way of leaving it, and finds the work afterwards. */

#include "app/opening.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"

#include <signal.h>
#include <sys/resource.h>

/* They tell the process that is to be killed what to work on. */
#define KIND_VARIABLE "CAROM_TEST_KIND"
#define FILE_VARIABLE "CAROM_TEST_FILE"

#define WORK "90210"
#define OUTSIDE_CHANGE "\n# Changed elsewhere.\n"

typedef enum
{
  ASKS,   /* It offers to save first. */
  STORES, /* It keeps the work without a question. */
  UNDOES, /* The work stays in the undo history. */
  STAYS,  /* Another window is used. */
} Outcome;

typedef struct
{
  const char *name;
  const char *suffix;
  const char *copy_suffix; /* Of what Save As writes. */
  const char *text;        /* Of its file. */
  void (*work) (void);
  gboolean (*shows_work) (void);
  Outcome on_close, on_open, on_example, on_lesson;
} Kind;

typedef struct
{
  const Kind *kind;
  Fixture fixture;
  GFile *file;
  GtkWindow *window; /* Where the work was done. */
} Trial;

static const char *program;

/* --- The kinds of document --- */

static CaromScene *
get_front_scene (void)
{
  CaromPages *pages = carom_window_get_pages (CAROM_WINDOW (get_front_window ()));

  return carom_workspace_get_scene (carom_pages_get_workspace (pages));
}

static void
work_on_scene (void)
{
  carom_scene_set_bookmark (get_front_scene (), 5, WORK);
}

static gboolean
shows_scene_work (void)
{
  return CAROM_IS_WINDOW (get_front_window ()) &&
         carom_scene_find_bookmark (get_front_scene (), 5) != NULL;
}

static void
work_on_lesson (void)
{
  activate ("lessons.edit", NULL);
  find ("Step’s text");
  work_on_scene ();
}

static void
work_on_answers (void)
{
  type (WORK);
}

static gboolean
shows_answers_work (void)
{
  return shows ("Homework 7 · 1 of");
}

#define SCENE_TEXT "[Carom]\nVersion=1\nSimulation=ship\n"
#define LESSON_TEXT \
  "[Carom Lesson]\nVersion=1\nTitle=Own\n[Step 1]\nText=Look.\nExample=one-floor\n"
#define ANSWERS_TEXT \
  "[Carom Homework]\nVersion=1\nName=Ada\nSeed=7\n[Answers]\n" \
  "1=\n2=\n3=\n4=\n5=\n6=\n7=\n8=\n9=\n10=\n11=\n12=\n13=\n14=\n15=\n16=\n17=\n"

static const Kind kinds[] = {
  { "scene", ".carom", ".carom", SCENE_TEXT, work_on_scene, shows_scene_work, ASKS, ASKS, ASKS,
    ASKS },
  { "lesson", ".lesson", ".lesson", LESSON_TEXT, work_on_lesson, shows_scene_work, ASKS, ASKS,
    UNDOES, ASKS },
  { "pupils-work", ".lesson", ".carom", LESSON_TEXT, work_on_scene, shows_scene_work, STORES,
    STORES, STORES, STORES },
  { "answers", ".carom-answers", ".carom-answers", ANSWERS_TEXT, work_on_answers,
    shows_answers_work, ASKS, ASKS, STAYS, STAYS },
};

/* --- Helpers --- */

static GFile *
name_file (const Trial *trial, const char *stem, const char *suffix, const char *text)
{
  g_autofree char *name = g_strconcat (stem, suffix, NULL);

  return make_file (&trial->fixture, name, text);
}

static gboolean
holds (GFile *file, const char *words)
{
  g_autofree char *text = NULL;

  return g_file_load_contents (file, NULL, &text, NULL, NULL, NULL) && strstr (text, words) != NULL;
}

static GtkWindow *
open_in_new_window (GFile *file)
{
  carom_open_file (NULL, file);
  await_busy_tasks ();
  return get_front_window ();
}

static void
assert_opens_with_work (const Trial *trial, GFile *file)
{
  await (carom_document_find (file) == NULL);
  open_in_new_window (file);
  g_assert_true (trial->kind->shows_work ());
}

static void
do_work (Trial *trial)
{
  g_set_weak_pointer (&trial->window, open_in_new_window (trial->file));
  g_assert_false (trial->kind->shows_work ());
  trial->kind->work ();
  g_assert_true (trial->kind->shows_work ());
}

static void
find_work (const Trial *trial, Outcome outcome)
{
  if (outcome == ASKS)
    click ("Save");
  if (outcome == UNDOES)
    {
      g_assert_false (trial->kind->shows_work ());
      press ("ctrl+z");
    }

  if (outcome == ASKS || outcome == STORES)
    assert_opens_with_work (trial, trial->file);
  await (trial->kind->shows_work ());
}

/* The homework window has no examples or lessons, so those are chosen in the main window. */
static void
choose (const Trial *trial, const char *action, const char *target)
{
  GtkWidget *window = CAROM_IS_WINDOW (trial->window) ? GTK_WIDGET (trial->window)
                                                      : GTK_WIDGET (trial->fixture.window);

  g_assert_true (gtk_widget_activate_action (window, action, "s", target));
  await_busy_tasks ();
}

/* --- The ways of leaving --- */

static void
by_closing (Trial *trial)
{
  do_work (trial);
  gtk_window_close (trial->window);
  find_work (trial, trial->kind->on_close);
  await (trial->window == NULL);
}

static void
by_opening (Trial *trial)
{
  g_autoptr (GString) text = g_string_new (trial->kind->text);

  /* A lesson is known by its contents. */
  g_string_replace (text, "Title=Own", "Title=Other", 1);

  g_autoptr (GFile) other = name_file (trial, "other", trial->kind->suffix, text->str);

  do_work (trial);
  carom_open_file (trial->window, other);
  await_busy_tasks ();
  find_work (trial, trial->kind->on_open);
  g_assert_true (carom_document_get_window (carom_document_find (other)) == trial->window);
}

static void
by_an_example (Trial *trial)
{
  do_work (trial);
  choose (trial, "files.example", "tunnel");
  find_work (trial, trial->kind->on_example);
}

static void
by_a_lesson (Trial *trial)
{
  do_work (trial);
  choose (trial, "lessons.start", "06-map");
  find_work (trial, trial->kind->on_lesson);
}

static gboolean
state_holds_work (const char *folder_name)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "carom", folder_name, NULL);
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

      if (*name != '.' && holds (file, WORK))
        return TRUE;
    }
  return FALSE;
}

static void
by_a_kill (Trial *trial)
{
  const gboolean is_stored = trial->kind->on_close == STORES;
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

  g_subprocess_launcher_setenv (launcher, KIND_VARIABLE, trial->kind->name, TRUE);
  g_subprocess_launcher_setenv (launcher, FILE_VARIABLE, g_file_peek_path (trial->file), TRUE);

  g_autoptr (GSubprocess) other = g_subprocess_launcher_spawn (launcher, NULL, program, NULL);

  await (state_holds_work (is_stored ? "lesson-work" : "drafts"));
  g_subprocess_force_exit (other);
  g_assert_true (g_subprocess_wait (other, NULL, NULL));
  if (is_stored)
    {
      assert_opens_with_work (trial, trial->file);
      return;
    }

  open_another_window ();
  click ("Recover");
  await (trial->kind->shows_work ());
  press ("ctrl+s");
  await (holds (trial->file, WORK) && !state_holds_work ("drafts"));
}

static void
change_outside (const Trial *trial, const char *addition)
{
  g_autofree char *text = g_strconcat (trial->kind->text, addition, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (trial->file), text, -1, NULL));
}

/* A pupil's work never goes into the lesson's file, so Save asks for another at once. */
static void
by_a_change_on_disk (Trial *trial)
{
  g_autoptr (GFile) copy = name_file (trial, "copy", trial->kind->copy_suffix, NULL);

  do_work (trial);
  change_outside (trial, OUTSIDE_CHANGE);
  press ("ctrl+s");
  if (trial->kind->on_close == ASKS)
    {
      await (shows ("The File Has Changed"));
      click ("Save As…");
    }
  choose_file (copy);
  g_assert_true (holds (trial->file, OUTSIDE_CHANGE) && !holds (trial->file, WORK));

  gtk_window_close (trial->window);
  await (trial->window == NULL);
  assert_opens_with_work (trial, copy);
}

/* A limit on a file's size fails a write part of the way through, as a full disk does. */
static void
fill_disk (gboolean is_full)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = is_full ? 16 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
by_a_full_disk (Trial *trial)
{
  const gboolean has_file = trial->kind->on_close == ASKS;
  g_autoptr (GFile) copy = name_file (trial, "copy", trial->kind->copy_suffix, NULL);
  g_autofree char *kept = NULL;

  do_work (trial);
  /* This makes GTK write its list of recent files now, and not warn later that it cannot. */
  g_signal_emit_by_name (gtk_recent_manager_get_default (), "changed");
  fill_disk (TRUE);
  gtk_window_close (trial->window);
  await (shows ("Save Changes?"));
  if (has_file)
    {
      click ("Save");
      await (shows ("Could Not Save") && shows (g_strerror (EFBIG)));
    }
  fill_disk (FALSE);

  g_assert_true (g_file_load_contents (trial->file, NULL, &kept, NULL, NULL, NULL));
  g_assert_cmpstr (kept, ==, trial->kind->text);
  click (has_file ? "Save As…" : "Save");
  choose_file (copy);
  await (trial->window == NULL);
  assert_opens_with_work (trial, copy);
}

static void
by_opening_it_again (Trial *trial)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  do_work (trial);

  const guint n_windows = g_list_length (gtk_application_get_windows (application));

  g_assert_true (open_in_new_window (trial->file) == trial->window);
  carom_open_file (GTK_WINDOW (trial->fixture.window), trial->file);
  await_busy_tasks ();
  g_assert_true (carom_window_is_unused (trial->fixture.window));
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, n_windows);
  g_assert_true (trial->kind->shows_work ());
}

static const struct
{
  const char *name;
  void (*leave) (Trial *trial);
} ways[] = {
  { "close", by_closing },         { "open", by_opening },
  { "example", by_an_example },    { "lesson", by_a_lesson },
  { "kill", by_a_kill },           { "changed-on-disk", by_a_change_on_disk },
  { "full-disk", by_a_full_disk }, { "open-again", by_opening_it_again },
};

static void
test_leaving (gconstpointer data)
{
  const guint index = GPOINTER_TO_UINT (data);
  Trial trial = { &kinds[index / G_N_ELEMENTS (ways)] };

  fixture_set_up (&trial.fixture, "one-floor");
  trial.file = name_file (&trial, "work", trial.kind->suffix, trial.kind->text);
  ways[index % G_N_ELEMENTS (ways)].leave (&trial);

  g_clear_weak_pointer (&trial.window);
  g_object_unref (trial.file);
  fixture_tear_down (&trial.fixture, NULL);
}

static void
work_until_killed (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_getenv (FILE_VARIABLE));
  Trial trial = { kinds, .file = file };

  while (!g_str_equal (trial.kind->name, g_getenv (KIND_VARIABLE)))
    trial.kind++;
  do_work (&trial);
  /* So that it does not linger if the test fails. */
  idle_for (4 * PATIENCE / G_TIME_SPAN_MILLISECOND);
}

int
main (int argc, char **argv)
{
  program = argv[0];
  if (g_getenv (KIND_VARIABLE) != NULL)
    {
      start_second_application (&argc, &argv);
      work_until_killed ();
      return EXIT_FAILURE;
    }

  start_application (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (kinds) * G_N_ELEMENTS (ways); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/leaving/%s/%s", kinds[i / G_N_ELEMENTS (ways)].name,
                           ways[i % G_N_ELEMENTS (ways)].name);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_leaving);
    }
  return g_test_run ();
}
