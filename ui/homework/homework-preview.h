/* All of a homework's questions at a glance. It shows no answer, as it may be on a projector. */

#pragma once

#include "core/homework/homework.h"

#include <adwaita.h>

#define CAROM_TYPE_HOMEWORK_PREVIEW (carom_homework_preview_get_type ())
G_DECLARE_FINAL_TYPE (CaromHomeworkPreview, carom_homework_preview, CAROM, HOMEWORK_PREVIEW, GtkBox)

void carom_homework_preview_show (CaromHomeworkPreview *self, CaromHomework homework);
