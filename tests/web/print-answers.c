/* Usage: print-answers NAME CODE
 * Prints the file that Carom would save for a pupil who gets everything right. */

#include "core/base/language.h"
#include "core/homework/homework-code.h"
#include "core/system/system.h"
#include "tests/support/scripts.h"

#include <stdio.h>

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = carom_system_dup_arguments (argv);
  CaromHomework homework;

  carom_system_prepare_streams ();
  carom_language_init ();
  if (argc != 3 || !carom_homework_parse_code (arguments[2], &homework, NULL))
    return 2;

  g_autoptr (CaromAnswers) answers = carom_sample_answers (arguments[1], homework);
  g_autofree char *text = carom_answers_format (answers);

  fputs (text, stdout);
  return 0;
}
