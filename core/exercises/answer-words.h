/* The words that a pupil may type for an answer. They are not in the catalogues, because homework
 * must get the same marks whatever language the pupil and the teacher have their desktops in. */

#pragma once

/* All that mean @answer, such as "inside", in every language and with spaces between. */
const char *carom_answer_get_words (const char *answer);
