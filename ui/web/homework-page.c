#include "ui/web/homework-page.h"

#include "core/base/saving.h"
#include "core/homework/answers.h"
#include "core/homework/homework-code.h"
#include "ui/web/html.h"
#include "ui/web/question-card.h"
#include "ui/web/web-resources.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *slot, *text;
} words[] = {
  { "title", N_ ("Homework") },
  { "no-script",
    N_ ("This page cannot keep or save your answers here. Open it in a web browser.") },
  { "no-storage",
    N_ ("This browser cannot keep your answers. Save them before you leave the page.") },
  { "name", N_ ("Your name") },
  { "introduction",
    N_ ("Your answers stay in this browser, so you can stop and come back. When you "
        "have finished, hand them in at the end of the page.") },
  { "hand-in", N_ ("Hand In") },
  { "how-to-hand-in",
    N_ ("Save your answers, and send the file to your teacher. If you cannot send "
        "a file, copy them and paste them into a message.") },
  { "save", N_ ("Save Answers") },
  { "copy", N_ ("Copy as Text") },
  { "clear", N_ ("Start Again") },
  { "confirm-clear", N_ ("Remove the name and all the answers from this page?") },
  { "no-name", N_ ("Type your name first.") },
  { "saved", N_ ("Look for the file in your downloads.") },
  { "copied", N_ ("The text is copied. Paste all of it.") },
  { "not-copied", N_ ("Copy all of the text below.") },
  { "text", N_ ("Your answers as text") },
  { "unfinished", N_ ("Not finished yet:") },
  { "finished", N_ ("You have answered every question.") },
};

/* Naming the resource keeps the linker from dropping it. */
static GBytes *
load (const char *name)
{
  g_autofree char *path = g_strconcat ("/app/carom/Carom/web/", name, NULL);

  return g_resource_lookup_data (carom_web_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

/* The page with all but its questions. */
static GString *
write_frame (CaromHomework homework)
{
  g_autoptr (GBytes) frame = load ("homework.html");
  g_autoptr (GBytes) style = load ("homework.css");
  g_autoptr (GBytes) script = load ("homework.js");
  g_autofree char *code = carom_homework_format_code (homework);
  g_autofree char *summary = carom_homework_summarize (homework);
  g_autoptr (CaromAnswers) blank = carom_answers_new ("?", code, NULL);
  g_autofree char *blank_file = carom_answers_format (blank);
  GString *html = g_string_new (g_bytes_get_data (frame, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    carom_html_fill_text (html, words[i].slot, _ (words[i].text));
  /* Translators: your language's code, which tells a screen reader how to speak the web page. */
  carom_html_fill_text (html, "language", C_ ("language code", "en"));
  carom_html_fill_text (html, "code", code);
  carom_html_fill_text (html, "summary", summary);
  carom_html_fill_text (html, "blank-file", blank_file);
  carom_html_fill_text (html, "extension", CAROM_ANSWERS_EXTENSION);
  carom_html_fill (html, "style", g_bytes_get_data (style, NULL));
  carom_html_fill (html, "script", g_bytes_get_data (script, NULL));
  return html;
}

gboolean
carom_homework_page_save (CaromHomework homework, GFile *file, GError **error)
{
  g_autoptr (GPtrArray) set = carom_homework_make_set (homework);
  g_autoptr (GString) html = write_frame (homework);
  g_autoptr (GString) cards = g_string_new (NULL);

  for (guint question = 0; question < set->len; question++)
    if (!carom_question_card_write (cards, homework, set, question, error))
      return FALSE;

  carom_html_fill (html, "questions", cards->str);
  return carom_text_save (file, html->str, error);
}
