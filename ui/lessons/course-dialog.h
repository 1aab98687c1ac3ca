/* Shows the course and the user's progress in it, to choose a lesson from. Whatever is chosen, it
 * closes and then activates one of its parent's "lessons" actions. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_COURSE_DIALOG (carom_course_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CaromCourseDialog, carom_course_dialog, CAROM, COURSE_DIALOG, AdwWindow)

/* @course holds a CaromCourseEntry for each lesson. @current names the one that is open, if any. */
CaromCourseDialog *carom_course_dialog_new (GtkWindow *parent, const GArray *course,
                                            const char *current);
