/* A homework as one web page that needs no network. It holds the questions and a blank answers file
 * to fill in, but no key and no rule that could make one. */

#pragma once

#include "core/homework/homework.h"

#include <gio/gio.h>

/* In the user's language. Any thread may call it. */
gboolean carom_homework_page_save (CaromHomework homework, GFile *file, GError **error);
