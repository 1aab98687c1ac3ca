/* Where a pupil does one homework set, and saves the answers. */

#pragma once

#include "app/files/recovery-file.h"
#include "core/exercises/answers.h"

#include <adwaita.h>

#define CAROM_TYPE_HOMEWORK_WINDOW (carom_homework_window_get_type ())
G_DECLARE_FINAL_TYPE (CaromHomeworkWindow, carom_homework_window, CAROM, HOMEWORK_WINDOW,
                      AdwApplicationWindow)

CaromHomeworkWindow *carom_homework_window_new (GtkApplication *application);

/* Goes on with saved answers. No set may have been started. */
void carom_homework_window_open (CaromHomeworkWindow *self, GFile *file);

/* The same with @answers, which it takes, as unsaved work from @draft. @file may be NULL. */
void carom_homework_window_recover (CaromHomeworkWindow *self, CaromAnswers *answers, GFile *file,
                                    CaromRecoveryFile *draft);
