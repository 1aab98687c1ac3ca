/* Reads a file that a pupil handed in, whatever its name, or says what it is instead. */

#pragma once

#include "core/homework/file-tree.h"

/* The text of each set of answers in it, for carom_answers_parse(). */
GStrv carom_hand_in_read (const CaromTreeFile *file, GError **error);
