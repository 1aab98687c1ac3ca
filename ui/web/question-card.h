/* One question of a homework, as HTML. Each field is named by its key in the answers file. */

#pragma once

#include "core/homework/homework.h"

gboolean carom_question_card_write (GString *html, CaromHomework homework, const GPtrArray *set,
                                    guint question, GError **error);
