#include "core/typed/words.h"

#define LEFT "left links linke linken izquierda izquierdo"
#define RIGHT "right rechts rechte rechten derecha derecho"
#define LINE "line ab gerade geraden linie recta linea"
#define SIDE LINE " side hand seite lado"
#define SHAPE "p cone triangle kegel kegels dreieck dreiecks cono triangulo"
#define SEGMENTS \
  "ab cd line lines segment segments each other strecke strecken linien einander segmentos lineas"
#define WALL "wall wand mauer pared muro"
#define BOXES "box boxes bullet rock kasten kaesten cajas"
#define GAP BOXES " gap apart along axis lucke luecke abstand achse hueco separacion eje"

/* clang-format off */
const char carom_words_to_pass_over[] =
  "a an the it its they theyre them is are be will would gets becomes lies goes go going moves move "
  "moving heads travels ends lands leaves turns to towards of at on in and so now new next "
  "i think my about roughly approx approximately exactly diagonally diagonal straight "
  "answer result value number sum total mask direction heading angle sign determinant ball ship "
  "point pixel position ans solution & "
  "der die das den dem des ein eine einer er sie es ist sind wird liegt geht fliegt bewegt sich "
  "endet landet nach zu zum zur von vom auf am bei im und also jetzt neu neue neuer ich denke "
  "etwa ungefahr ungefaehr ca circa genau schrag schraeg "
  "antwort losung loesung ergebnis wert zahl summe maske richtung kurs winkel vorzeichen determinante schiff punkt "
  "el la los las lo un una esta estan son sera se va mueve queda termina sale hacia al de del en "
  "sobre por y ahora nueva nuevo creo que unos aprox aproximadamente exactamente "
  "respuesta resultado valor numero suma mascara direccion rumbo angulo signo bola pelota nave "
  "punto posicion solucion";

const char carom_words_for_plus[] = "plus positive positiv mas positivo";
const char carom_words_for_minus[] = "minus negative negativ menos negativo";
const char carom_words_for_times[] = "x times mal por";
const char carom_words_for_pi[] = "pi π";
const char carom_words_for_degrees[] = "° deg degs degree degrees grad grado grados";
const char carom_words_for_radians[] = "rad rads radian radians radiant radianes";

const char carom_words_for_units[] =
  "px pixel pixels unit units step steps frame frames probe probes ball balls bounce bounces cell "
  "cells point points "
  "pixeln einheit einheiten schritt schritte schritten bild bilder sonde sonden balle baelle zelle "
  "zellen punkt punkte "
  "pixeles unidad unidades paso pasos fotograma fotogramas sonda sondas bola bolas rebote rebotes "
  "celda celdas punto puntos";

const char carom_words_for_functions[] =
  "sin sen cos tan atan atan2 arctan sqrt floor int map lor det table tabelle tabla";

static const char *const numbers[] = {
  "zero nought null cero", "one eins uno", "two zwei dos", "three drei tres", "four vier cuatro",
  "five funf fuenf cinco", "six sechs seis", "seven sieben siete", "eight acht ocho",
  "nine neun nueve", "ten zehn diez", "eleven elf once", "twelve zwolf zwoelf doce",
  "thirteen dreizehn trece", "fourteen vierzehn catorce", "fifteen funfzehn fuenfzehn quince",
  "sixteen sechzehn dieciseis",
};

static const struct
{
  const char *words;
  const char *letters, *german_letters, *spanish_letters;
} directions[CAROM_N_DIRECTIONS + 1] = {
  [CAROM_DIRECTION_LEFT] = { "← ⬅ " LEFT " leftward leftwards west westen oeste", "w", "", "o" },
  [CAROM_DIRECTION_LEFT_UP] =
    { "↖ ⬉ leftup upleft linksoben northwest nordwest nordwesten noroeste", "nw", "", "no" },
  [CAROM_DIRECTION_UP] =
    { "↑ ⬆ up upward upwards top upper oben hoch aufwarts arriba north nord norden norte", "n", "", "" },
  [CAROM_DIRECTION_RIGHT_UP] =
    { "↗ ⬈ rightup upright rechtsoben northeast nordost nordosten noreste nordeste", "ne", "no", "" },
  [CAROM_DIRECTION_RIGHT] = { "→ ➡ " RIGHT " rightward rightwards east ost osten este", "e", "o", "" },
  [CAROM_DIRECTION_RIGHT_DOWN] =
    { "↘ ⬊ rightdown downright rechtsunten southeast sudost suedost sudosten suedosten sureste sudeste",
      "se", "so", "" },
  [CAROM_DIRECTION_DOWN] =
    { "↓ ⬇ down downward downwards bottom lower unten runter abwarts abajo south sud sued suden sueden sur",
      "s", "", "" },
  [CAROM_DIRECTION_LEFT_DOWN] =
    { "↙ ⬋ leftdown downleft linksunten southwest sudwest suedwest sudwesten suedwesten suroeste sudoeste",
      "sw", "", "so" },
};

static const CaromSynonyms synonyms[] = {
  { "+1", LEFT, "p " SIDE },
  { "−1", RIGHT, "p " SIDE },
  { "0", "on_the_line on_line on_ab auf_der_geraden auf_der_linie auf_ab en_la_recta en_la_linea "
         "sobre_la_recta sobre_la_linea neither collinear weder kollinear alineado alineados colineales",
    "p " LINE },
  { "line", LINE, "p" },

  { "inside", "inside in within innen innerhalb im inneren drin drinnen dentro adentro interior", SHAPE },
  { "boundary", "boundary edge border rand kante grenze borde frontera limite", SHAPE },
  { "outside", "outside out aussen ausserhalb draussen fuera afuera exterior", SHAPE },

  { "cross", "cross crosses crossing crossed intersect intersects intersecting intersection kreuzen "
             "kreuzt gekreuzt kreuzung schneiden schneidet cruzan cruza cruzados cruce cortan secantes "
             "intersecan intersectan", SEGMENTS },
  { "touch", "touch touches touching beruhren beruehren beruhrt beruehrt beruhrung tocan toca",
    SEGMENTS " just only nur solo" },
  { "overlap", "overlap overlaps overlapping uberlappen ueberlappen uberlappt uberlappend "
               "uberlappung solapan solapa solapados superponen superpuestos", SEGMENTS },
  { "apart", "apart separate getrennt auseinander separados separadas separado", SEGMENTS },

  { "bounces", "bounce bounces bounced prallt abprallen abpraller rebota rebote rebotar",
    WALL " off back ab zuruck" },
  { "is buried", "bury buried stuck begraben vergraben steckt stecken enterrada enterrado entierra",
    WALL " inside fest bleibt dentro" },
  { "tunnels", "tunnel tunnels tunnelling tunneling through tunnelt tunneln durch tunel atraviesa",
    WALL " passes jumps hindurch efecto" },

  { "they meet", "no_gap keine_lucke sin_hueco meet meets touch overlap collide hit hits yes treffen "
                 "beruhren beruehren ja tocan chocan si", BOXES },
  { "gap in x", "x", GAP },
  { "gap in y", "y", GAP },

  { "none", "none no_rule keine keiner kein keine_regel ninguno ninguna sin_regla", "" },
  { "undefined", "undefined not_defined undefiniert nicht_definiert indefinido indefinida "
                 "no_definido sin_definir", "" },
  { "mask", "mask masks maske masken mascara mascaras", "" },
};
/* clang-format on */

gboolean
carom_words_contain (const char *words, const char *word)
{
  const gsize length = strlen (word);

  for (const char *at = words; length > 0 && (at = strstr (at, word)) != NULL; at++)
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return TRUE;
  return FALSE;
}

/* "O" and "u" are Spanish for "or". */
gboolean
carom_word_is_name (const char *word)
{
  if (!g_ascii_isalpha (*word) || carom_words_contain ("o u", word))
    return FALSE;

  const char *digits = word + (word[1] == 'x' || word[1] == 'y' ? 2 : 1);

  return digits[strspn (digits, "0123456789")] == '\0';
}

int
carom_word_to_number (const char *word, CaromLanguage language)
{
  if (language == CAROM_LANGUAGE_ENGLISH && g_str_equal (word, "once"))
    return -1;

  for (int number = 0; number < (int) G_N_ELEMENTS (numbers); number++)
    if (carom_words_contain (numbers[number], word))
      return number;
  return -1;
}

CaromDirection
carom_word_to_direction (const char *word)
{
  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    if (carom_words_contain (directions[direction].words, word))
      return direction;
  return CAROM_DIRECTION_NONE;
}

CaromDirection
carom_word_to_compass_point (const char *word, CaromLanguage language)
{
  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    {
      const char *own = language == CAROM_LANGUAGE_GERMAN    ? directions[direction].german_letters
                        : language == CAROM_LANGUAGE_SPANISH ? directions[direction].spanish_letters
                                                             : "";

      if (carom_words_contain (directions[direction].letters, word) ||
          carom_words_contain (own, word))
        return direction;
    }
  return CAROM_DIRECTION_NONE;
}

const CaromSynonyms *
carom_synonyms_find (const char *answer)
{
  for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (synonyms[i].answer, answer))
      return &synonyms[i];
  g_assert_not_reached ();
}
