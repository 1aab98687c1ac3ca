/* Which of a grid's symbols are walls. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/grid-private.h"

#include <glib/gi18n-lib.h>

#define USUAL_WALLS "#%@XxWw*1|⬛"
#define USUAL_FLOORS " .,0·░⬜"

/* In a line drawing these are walls, and elsewhere "-" and "_" are floors. */
#define STROKES "+-|_=/\\"

/* Out of bounds, trees and water, in the Moving AI benchmarks. */
#define TERRAIN "@OTW"

/* How many times a cell counts for being on the edge, and again for holding a usual wall. */
#define EVIDENCE 3

#define N_COMMON_SYMBOLS 5
#define N_NAMED_SYMBOLS 12

typedef struct
{
  guint all[CAROM_MAX_SYMBOLS];
  guint edge[CAROM_MAX_SYMBOLS];
} Census;

static Census
take_census (const CaromGrid *grid)
{
  Census census = { 0 };

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      {
        const guint index = carom_grid_get_cell (grid, x, y);

        census.all[index]++;
        census.edge[index] += x == 0 || y == 0 || x == grid->width - 1 || y == grid->height - 1;
      }
  return census;
}

static gboolean
find_symbol (const CaromGrid *grid, const char *symbol, guint *index)
{
  return g_ptr_array_find_with_equal_func (grid->symbols, symbol, g_str_equal, index);
}

static guint
count_symbol (const CaromGrid *grid, const Census *census, const char *symbol)
{
  guint index = 0;

  return find_symbol (grid, symbol, &index) ? census->all[index] : 0;
}

static gboolean
is_one_of (const char *characters, const char *symbol)
{
  return *g_utf8_next_char (symbol) == '\0' && strstr (characters, symbol) != NULL;
}

static gboolean
is_number (const char *symbol)
{
  return g_ascii_isdigit (symbol[symbol[0] == '-']);
}

/* Unicode's Box Drawing and Block Elements. */
static gboolean
is_graphic (const char *symbol)
{
  const gunichar letter = g_utf8_get_char (symbol);

  return letter >= 0x2500 && letter <= 0x259F && !is_one_of (USUAL_FLOORS, symbol);
}

static gboolean
is_stroke (const char *symbol)
{
  return is_graphic (symbol) || is_one_of (STROKES, symbol);
}

/* The strokes of a line drawing count together, for its uprights. */
static guint64
weigh_as_wall (const CaromGrid *grid, const Census *census, const char *symbol)
{
  const gboolean is_usual = is_one_of (USUAL_WALLS, symbol) || is_graphic (symbol);
  const gboolean is_upright = g_str_equal (symbol, "|");
  guint64 weight = 0;

  /* One that comes once is a marker. */
  if (is_one_of (USUAL_FLOORS "-_", symbol) ||
      (!is_usual && count_symbol (grid, census, symbol) == 1))
    return 0;

  for (guint i = 0; i < grid->symbols->len; i++)
    if (g_str_equal (carom_grid_get_symbol (grid, i), symbol) ||
        (is_upright && is_stroke (carom_grid_get_symbol (grid, i))))
      weight += census->all[i] + EVIDENCE * census->edge[i];
  return is_usual ? EVIDENCE * weight : weight;
}

/* The likeliest wall, or "" if all is floor. */
static const char *
find_main_wall (const CaromGrid *grid, const Census *census)
{
  const char *wall = "";
  guint64 most = 0;

  for (guint i = 0; i < grid->symbols->len; i++)
    {
      const guint64 weight = weigh_as_wall (grid, census, carom_grid_get_symbol (grid, i));

      if (weight > most)
        {
          most = weight;
          wall = carom_grid_get_symbol (grid, i);
        }
    }
  return wall;
}

/* Tiled writes -1 where there is no tile, and most others write 0. Among ones and zeros, a number
 * that comes only once marks the start or the end. */
static gboolean
guess_numbered_walls (const CaromGrid *grid, const Census *census, CaromSymbolSet *walls)
{
  const guint n_zeros = count_symbol (grid, census, "0");
  const gboolean is_tiled = count_symbol (grid, census, "-1") > n_zeros;
  const gboolean has_markers = !is_tiled && count_symbol (grid, census, "1") > 1;
  guint n_numbers = 0;

  for (guint i = 0; i < grid->symbols->len; i++)
    {
      const char *symbol = carom_grid_get_symbol (grid, i);

      if (!is_number (symbol))
        continue;
      n_numbers += census->all[i];
      walls->has[i] = symbol[0] != '-' && (is_tiled || symbol[0] != '0') &&
                      (!has_markers || census->all[i] > 1);
    }
  return (is_tiled || n_zeros > 0) && 4 * n_numbers > 3 * (guint) (grid->width * grid->height);
}

/* A map that has a tile for its floor too has a tile for each side and corner of its walls. */
static gboolean
guess_walls_around_floor (const CaromGrid *grid, const Census *census, CaromSymbolSet *walls)
{
  guint commonest = 0;

  for (guint i = 0; i < grid->symbols->len; i++)
    {
      if (!is_number (carom_grid_get_symbol (grid, i)))
        return FALSE;
      if (census->all[i] > census->all[commonest])
        commonest = i;
    }
  for (guint i = 0; i < grid->symbols->len; i++)
    walls->has[i] = i != commonest;
  return census->edge[commonest] == 0;
}

CaromSymbolSet
carom_grid_guess_walls (const CaromGrid *grid)
{
  const Census census = take_census (grid);
  CaromSymbolSet walls = { 0 };

  if (guess_numbered_walls (grid, &census, &walls) ||
      guess_walls_around_floor (grid, &census, &walls))
    return walls;

  const char *wall = find_main_wall (grid, &census);
  const gboolean is_drawn = *wall != '\0' && is_stroke (wall);
  const gboolean is_terrain = *wall != '\0' && is_one_of ("@T", wall);

  for (guint i = 0; i < grid->symbols->len; i++)
    {
      const char *symbol = carom_grid_get_symbol (grid, i);

      walls.has[i] = g_str_equal (symbol, wall) || g_str_equal (symbol, "#") ||
                     (is_drawn && is_stroke (symbol)) ||
                     (is_terrain && is_one_of (TERRAIN, symbol));
    }

  /* The posts of "o---o" or ".--." are whatever stands in the corner. */
  const guint corner = carom_grid_get_cell (grid, 0, 0);
  if (is_drawn && census.all[corner] > 1 &&
      !g_str_equal (carom_grid_get_symbol (grid, corner), CAROM_BLANK))
    walls.has[corner] = TRUE;
  return walls;
}

gboolean
carom_grid_is_walled_in (const CaromGrid *grid)
{
  const Census census = take_census (grid);
  const CaromSymbolSet walls = carom_grid_guess_walls (grid);
  guint n_on_edge = 0;
  guint most = 0;

  for (guint i = 0; i < grid->symbols->len; i++)
    {
      n_on_edge += census.edge[i];
      if (walls.has[i])
        most = MAX (most, census.edge[i]);
    }
  return 2 * most > n_on_edge;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) b - (int) *(const guint *) a;
}

static gboolean
has_walls_side_by_side (const CaromGrid *grid)
{
  const CaromSymbolSet walls = carom_grid_guess_walls (grid);

  for (int y = 0; y < grid->height; y++)
    for (int x = 1; x < grid->width; x++)
      if (walls.has[carom_grid_get_cell (grid, x - 1, y)] &&
          walls.has[carom_grid_get_cell (grid, x, y)])
        return TRUE;
  return FALSE;
}

gboolean
carom_grid_is_repetitive (const CaromGrid *grid)
{
  const guint n_cells = grid->width * grid->height;
  Census census = take_census (grid);
  guint n_common = 0;

  /* A box drawing has a symbol for each kind of junction. */
  if (is_graphic (find_main_wall (grid, &census)))
    return TRUE;

  qsort (census.all, grid->symbols->len, sizeof *census.all, compare_counts);
  for (guint i = 0; i < N_COMMON_SYMBOLS; i++)
    n_common += census.all[i];
  return grid->width > 1 && 2 * grid->symbols->len <= n_cells && 2 * n_common >= n_cells &&
         (grid->symbols->len <= N_COMMON_SYMBOLS || has_walls_side_by_side (grid));
}

static gboolean
add_symbol (const CaromGrid *grid, const char *symbol, CaromSymbolSet *set)
{
  guint index = 0;

  if (!find_symbol (grid, symbol, &index))
    return FALSE;
  set->has[index] = TRUE;
  return TRUE;
}

/* Then "12" is one symbol, and not two. */
static gboolean
has_long_symbols (const CaromGrid *grid)
{
  for (guint i = 0; i < grid->symbols->len; i++)
    if (g_utf8_strlen (carom_grid_get_symbol (grid, i), -1) > 1)
      return TRUE;
  return FALSE;
}

gboolean
carom_grid_parse_symbols (const CaromGrid *grid, const char *text, CaromSymbolSet *set,
                          GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const gboolean is_list =
      has_long_symbols (grid) || (strchr (valid, ',') != NULL && !find_symbol (grid, ",", NULL));
  gboolean is_found = FALSE;

  *set = (CaromSymbolSet){ 0 };
  if (add_symbol (grid, valid, set))
    return TRUE;

  for (const char *c = valid, *end = NULL; *c != '\0'; c = is_list ? end + strspn (end, ", ") : end)
    {
      end = is_list ? c + strcspn (c, ", ") : g_utf8_next_char (c);

      g_autofree char *symbol = g_strndup (c, end - c);
      is_found |= add_symbol (grid, symbol, set);
    }
  if (is_found)
    return TRUE;

  g_autofree char *excerpt = carom_text_excerpt (valid);
  g_autofree char *names = carom_grid_name_symbols (grid, NULL);
  return carom_reject (error, _ ("No cell holds “%s”; the symbols in use are %s"), excerpt, names);
}

char *
carom_grid_name_symbols (const CaromGrid *grid, const CaromSymbolSet *set)
{
  GString *names = g_string_new (NULL);
  guint n_named = 0;

  for (guint i = 0; i < grid->symbols->len && n_named <= N_NAMED_SYMBOLS; i++)
    if (set == NULL || set->has[i])
      {
        if (n_named++ > 0)
          g_string_append (names, ", ");
        if (n_named > N_NAMED_SYMBOLS)
          g_string_append (names, "…");
        else
          /* Translators: a symbol in a text maze, such as # or 12. */
          g_string_append_printf (names, C_ ("symbol", "“%s”"), carom_grid_get_symbol (grid, i));
      }
  return g_string_free (names, FALSE);
}
