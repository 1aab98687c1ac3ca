/* Where a teacher chooses a homework's topics and length, previews it, and gets its code and its
 * web page. */

#pragma once

#include "core/homework/homework.h"

#include <adwaita.h>

#define CAROM_TYPE_SET_HOMEWORK_DIALOG (carom_set_homework_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CaromSetHomeworkDialog, carom_set_homework_dialog, CAROM, SET_HOMEWORK_DIALOG,
                      AdwWindow)

/* It starts with @topics, or with the course's first if there are none. */
GtkWindow *carom_set_homework_dialog_new (GtkWindow *parent, CaromTopicSet topics);
