/* Asks a prompt, and says what was wrong with a reply. Its Reveal button uses page.reveal. Signal:
 *
 *   replied (const CaromReply *)
 */

#pragma once

#include "core/predict/prompt.h"
#include "ui/common/mode-bin.h"

#define CAROM_TYPE_QUIZ (carom_quiz_get_type ())
G_DECLARE_FINAL_TYPE (CaromQuiz, carom_quiz, CAROM, QUIZ, CaromModeBin)

/* It hides while there is no prompt. The same prompt again keeps the reply so far. */
void carom_quiz_ask (CaromQuiz *self, const CaromPrompt *prompt);

/* Call it after asking whatever follows a right reply; if nothing does, the page gives the praise.
 * @error, unless NULL, says why none was read. */
void carom_quiz_judge (CaromQuiz *self, CaromMistake mistake, const GError *error);
