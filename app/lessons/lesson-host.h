/* The parts of the main window that a lesson works through. The window owns them all. */

#pragma once

#include "app/files/document.h"
#include "app/pages.h"
#include "core/lessons/lesson.h"
#include "ui/lessons/practice-view.h"

typedef struct
{
  GtkWindow *window;
  CaromDocument *document;
  CaromMode *mode;
  CaromPages *pages;
  GtkLabel *caption; /* Under a presentation. */
  CaromPracticeView *practice;
} CaromLessonHost;

/* Shows @workspace with the step's overlays, tab and controls. */
void carom_lesson_host_show_scene (const CaromLessonHost *host, const CaromLessonStep *step,
                                   CaromWorkspace *workspace);
/* Names the lesson and step in the caption, and says that the window is in a lesson. */
void carom_lesson_host_show_place (const CaromLessonHost *host, const CaromLesson *lesson,
                                   guint index);
/* Puts the exercises in the page's place if @step has any. With NULL, it brings the page back. */
void carom_lesson_host_practise (const CaromLessonHost *host, const CaromLessonStep *step);
/* Hides the answers if @step asks for a prediction. With NULL, it shows them. */
void carom_lesson_host_predict (const CaromLessonHost *host, const CaromLessonStep *step);
