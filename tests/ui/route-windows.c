#include "app/files/recovery-file.h"
#include "app/homework/homework-window.h"
#include "app/homework/marks-window.h"
#include "core/homework/answers.h"
#include "core/homework/homework-code.h"
#include "tests/support/scripts.h"
#include "tests/ui/routes.h"
#include "ui/homework/homework-view.h"
#include "ui/lessons/lesson-editor.h"

#include <glib/gi18n.h>

#define PUPIL "Maximiliane Fernández"
#define SEED "20240917"

static void
open_view (Walk *walk, const char *name, const char *action)
{
  walk_enter (walk, "%s", name);
  g_assert_true (walk_try (action));
  settle ();
  walk_look (walk, "opened");
}

static void
open_dialog (Walk *walk, const char *name, const char *action)
{
  walk->has_primary_action = TRUE;
  open_view (walk, name, action);
}

void
walk_course (Walk *walk, const char *name)
{
  open_view (walk, name, "lessons.choose");
}

/* A step of each kind, with its form as full as it is likely to get. */
static const char edited_lesson[] =
    "[Carom Lesson]\nVersion=2\nTitle=Every Kind of Task\n"
    "[Step 1]\nText=Watch the ball.\nExample=outside-corner\nMoves=breakpoint,event,frame,play\n"
    "[Step 2]\nText=Look.\nQuestion=Which way?\nChoices=A;B;C;D;E;F\nAnswer=2\n"
    "WrongAnswers=1: That is the way from which the ball came, so it would go straight back.\n"
    "[Step 3]\nText=Look.\nQuestion=Which way?\nAnswer=right-down;1.5;back\nWrongAnswers=up: No.\n"
    "[Step 4]\nText=Try.\nGoal=reach to=right-down and wall>=1\n"
    "[Step 4 Solution: Bounce]\nSpeed=2\n"
    "[Step 5]\nText=Try.\nGoal=all-loop\n"
    "[Step 6]\nText=Try.\nGoal=figure result=135\nFigure=offset 0 0 3 4 2 30\n"
    "[Step 7]\nText=Practise.\nPractice=cone\n";

static gboolean
is_form_button (GtkWidget *widget, gconstpointer other)
{
  return GTK_IS_MENU_BUTTON (widget) && widget != other &&
         gtk_widget_get_ancestor (widget, CAROM_TYPE_LESSON_EDITOR) != NULL;
}

static void
look_at_form (Walk *walk, GtkWidget *button, const char *state)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  settle ();
  walk_look (walk, "%s", state);
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
}

void
walk_lesson_editor (Walk *walk, const char *name)
{
  g_autoptr (GFile) file = make_file (&walk->fixture, "own.lesson", edited_lesson);
  guint step = 0;

  open_file (&walk->fixture, file);
  g_assert_true (walk_try ("lessons.edit"));
  do
    {
      GtkWidget *task = NULL;

      await ((task = search (is_form_button, NULL)) != NULL);
      walk_enter (walk, "%s %u", name, ++step);
      settle ();
      walk_look (walk, "opened");
      look_at_form (walk, task, "task");
      if (step == 1)
        look_at_form (walk, search (is_form_button, task), "options");
    }
  while (walk_try ("lesson.next"));
}

void
walk_recovery (Walk *walk, const char *name)
{
  const CaromWork work = { CAROM_WORK_SCENE, (char *) "Maze", .text = (char *) "" };
  CaromRecoveryFile *file = carom_recovery_file_new (NULL);

  g_assert_true (carom_recovery_file_write (file, &work, NULL));
  carom_recovery_file_unref (file);
  open_another_window ();
  await (shows ("Maze"));
  walk_enter (walk, "%s", name);
  walk_look (walk, "offered");

  g_autoptr (GString) discard = g_string_new (_ ("_Discard"));

  g_string_replace (discard, "_", "", 1);
  click (discard->str);
}

void
walk_gif (Walk *walk, const char *name)
{
  open_dialog (walk, name, "run.gif");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (get_front_window ())), "9999999");
  settle ();
  walk_look (walk, "too long");
}

void
walk_new_maze (Walk *walk, const char *name)
{
  open_dialog (walk, name, "files.new-maze");
}

static void
look_at_import (Walk *walk, const char *name, const char *kind, GFile *file)
{
  open_file (&walk->fixture, file);
  walk->has_primary_action = TRUE;
  walk_enter (walk, "%s %s", name, kind);
  walk_look (walk, "opened");
  press ("Escape");
  settle ();
}

void
walk_image_import (Walk *walk, const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "inputs", "pencil.png", NULL);
  g_autoptr (GFile) photo = g_file_new_for_path (path);
  g_autoptr (GFile) grid = make_file (&walk->fixture, "grid.txt",
                                      "Level 1\n+--+--+\n|S    |\n+  +--+\n|    E|\n+--+--+\n");

  look_at_import (walk, name, "photo", photo);
  look_at_import (walk, name, "grid", grid);
}

void
walk_worksheets (Walk *walk, const char *name)
{
  open_dialog (walk, name, "files.worksheets");
}

static char *
format_code_of_every_topic (void)
{
  return carom_homework_format_code ((CaromHomework){ 1, CAROM_ALL_TOPICS, CAROM_N_TOPICS });
}

void
walk_set_homework (Walk *walk, const char *name)
{
  g_autofree char *code = format_code_of_every_topic ();

  open_dialog (walk, name, "files.set-homework");
  gtk_editable_set_text (GTK_EDITABLE (find (_ ("Homework code"))), code);
  walk_look (walk, "every-topic");
  gtk_editable_delete_text (GTK_EDITABLE (find (_ ("Homework code"))), 0, 1);
  walk_look (walk, "mistyped");
}

void
walk_homework (Walk *walk, const char *name)
{
  g_autoptr (CaromLoad) load = carom_load_new (CAROM_LOAD_ANSWERS, NULL);
  g_autofree char *code = format_code_of_every_topic ();

  open_dialog (walk, name, "app.homework");
  load->answers = carom_answers_new (PUPIL, code, NULL);
  carom_homework_window_take (CAROM_HOMEWORK_WINDOW (get_front_window ()), load);
  for (guint question = 0; question < CAROM_N_TOPICS; question++)
    {
      GtkWidget *view = find_by_type (CAROM_TYPE_HOMEWORK_VIEW);

      walk_look (walk, "question");
      if (question == 0)
        {
          g_assert_true (walk_type (CAROM_TYPE_HOMEWORK_VIEW, WRONG_NUMBER));
          walk_look (walk, "unreadable");
        }
      gtk_widget_activate_action (view, "homework.next", NULL);
    }
}

static void
hand_in (const Fixture *fixture, const char *file, const char *name)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new (name, SEED, NULL);

  for (guint question = 0; question + 1 < CAROM_N_STANDARD_QUESTIONS; question += 2)
    carom_answers_set (answers, question, "1");

  g_autofree char *text = carom_answers_format (answers);

  g_object_unref (make_file (fixture, file, text));
}

void
walk_marks (Walk *walk, const char *name)
{
  g_autoptr (GFile) folder = g_file_new_for_path (walk->fixture.folder);

  open_dialog (walk, name, "app.marks");
  hand_in (&walk->fixture, PUPIL "-" SEED ".carom-answers", PUPIL);
  hand_in (&walk->fixture, "copy.carom-answers", PUPIL);
  hand_in (&walk->fixture, "sam.carom-answers", "Sam");
  g_object_unref (make_file (&walk->fixture, "torn.carom-answers", "[Carom Homework]\n"));
  carom_marks_window_open (CAROM_MARKS_WINDOW (get_front_window ()), folder);
  walk_look (walk, "marked");

  /* The most marks that a pupil can have. */
  const CaromTopicSet with_method = 1U << CAROM_TOPIC_LOR | 1U << CAROM_TOPIC_CONE |
                                    1U << CAROM_TOPIC_TRIANGLE | 1U << CAROM_TOPIC_CROSS;
  g_autoptr (CaromAnswers) answers =
      carom_sample_answers (PUPIL, (CaromHomework){ 1, with_method, CAROM_MAX_QUESTIONS });
  g_autofree char *text = carom_answers_format (answers);

  g_object_unref (make_file (&walk->fixture, "longest.carom-answers", text));
  carom_marks_window_open (CAROM_MARKS_WINDOW (get_front_window ()), folder);
  walk_look (walk, "longest");
}

void
walk_manual (Walk *walk, const char *name)
{
  open_view (walk, name, "app.help");

  GtkListBox *contents = GTK_LIST_BOX (find_by_type (GTK_TYPE_LIST_BOX));
  GtkListBoxRow *row = NULL;

  /* Its pages are in English, whatever the language. */
  for (int i = 1; g_str_equal (g_getenv ("LANGUAGE"), "en") &&
                  (row = gtk_list_box_get_row_at_index (contents, i)) != NULL;
       i++)
    {
      gtk_list_box_select_row (contents, row);
      walk_look (walk, "page");
    }
}

void
walk_shortcuts (Walk *walk, const char *name)
{
  open_view (walk, name, "app.shortcuts");
}
