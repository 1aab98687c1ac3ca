#include "app/homework/homework-window.h"
#include "app/homework/marks-window.h"
#include "core/exercises/answers.h"
#include "tests/ui/routes.h"
#include "ui/homework/homework-view.h"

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

void
walk_lesson_editor (Walk *walk, const char *name)
{
  activate ("lessons.start", "04-outside-corner");
  open_view (walk, name, "lessons.edit");
}

void
walk_new_maze (Walk *walk, const char *name)
{
  open_dialog (walk, name, "files.new-maze");
}

void
walk_image_import (Walk *walk, const char *name)
{
  g_autoptr (GFile) file = make_file (&walk->fixture, "photo.png", NULL);
  g_autoptr (GdkTexture) photo = photograph (GTK_WIDGET (get_front_window ()));

  g_assert_true (gdk_texture_save_to_png (photo, g_file_peek_path (file)));
  open_file (&walk->fixture, file);
  walk->has_primary_action = TRUE;
  walk_enter (walk, "%s", name);
  walk_look (walk, "opened");
}

void
walk_worksheets (Walk *walk, const char *name)
{
  open_dialog (walk, name, "files.worksheets");
}

void
walk_homework (Walk *walk, const char *name)
{
  g_autoptr (CaromLoad) load = carom_load_new (CAROM_LOAD_ANSWERS, NULL);

  open_dialog (walk, name, "app.homework");
  load->answers = carom_answers_new (PUPIL, SEED, NULL);
  carom_homework_window_take (CAROM_HOMEWORK_WINDOW (get_front_window ()), load);
  for (guint question = 0; question < CAROM_N_QUESTIONS; question++)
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

  for (guint question = 0; question + 1 < CAROM_N_QUESTIONS; question += 2)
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
