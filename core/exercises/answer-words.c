#include "core/exercises/answer-words.h"

#include <glib.h>

#define LEFT "left links linke linken izquierda izquierdo"
#define RIGHT "right rechts rechte rechten derecha derecho"

/* English, German and Spanish, also as they are typed on a keyboard without accents. */
static const struct
{
  const char *answer;
  const char *words;
} synonyms[] = {
  { "left", LEFT },
  { "right", RIGHT },
  { "up", "up oben hoch arriba" },
  { "down", "down unten runter abajo" },

  { "+1", "+1 1 + positive plus positiv positivo " LEFT },
  { "−1", "−1 − negative minus negativ negativo menos " RIGHT },
  { "0", "0 zero neither collinear null weder kollinear cero alineado alineados colineales" },
  { "line", "line gerade geraden linie recta línea linea" },

  { "inside", "inside in within innen innerhalb inneren drin drinnen dentro adentro interior" },
  { "boundary", "boundary edge border rand kante grenze borde frontera límite limite" },
  { "outside", "outside out außen außerhalb draußen fuera afuera exterior" },

  { "cross", "cross crosses crossing crossed kreuzen kreuzt gekreuzt kreuzung schneiden schneidet "
             "cruzan cruza cruzados cruce cortan secantes" },
  { "touch", "touch touches touching berühren beruehren berührt berührung tocan toca" },
  { "overlap", "overlap overlaps overlapping überlappen ueberlappen überlappt überlappend "
               "überlappung solapan solapa solapados superponen superpuestos" },
  { "apart", "apart separate getrennt auseinander separados separadas separado" },

  { "bounces", "bounce bounces bounced prallt abprallen abpraller rebota rebote rebotar" },
  { "is buried", "bury buried stuck begraben vergraben steckt enterrada enterrado entierra" },
  { "tunnels", "tunnel tunnels tunnelling tunneling tunnelt tunneln túnel tunel atraviesa" },

  { "they meet", "meet meets touch hit yes treffen berühren beruehren ja tocan chocan sí si" },
  { "gap in x", "x" },
  { "gap in y", "y" },

  /* "t" is the end of "isn't". */
  { "not", "not no never t isn’t don’t doesn’t nicht nein nie kein keine nunca" },
};

const char *
carom_answer_get_words (const char *answer)
{
  for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (synonyms[i].answer, answer))
      return synonyms[i].words;
  g_return_val_if_reached (answer);
}
