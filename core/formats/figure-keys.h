/* The figures' part of a scene file. */

#pragma once

#include "core/formats/key-reader.h"
#include "core/scene/book.h"

gboolean carom_figures_read_keys (CaromKeyReader *reader, CaromBook *book, GError **error);
void carom_figures_write_keys (CaromBook *book, GKeyFile *file);
