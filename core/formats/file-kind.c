#include "core/formats/file-kind.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"
#include "core/formats/table-formats.h"

/* A table's masks, directions and notes. */
#define TABLE_COLUMNS 10

/* Enough of a file to tell a maze from a table. */
#define SAMPLE_SIZE ((gsize) 64 * 1024)

static const char *const scene_extensions[] = { "carom", NULL };
static const char *const lesson_extensions[] = { "lesson", NULL };

/* A spreadsheet's own formats too, for which the table's reader says to save as CSV. */
static const char *const spreadsheet_extensions[] = { "ods", "xls", "xlsx", NULL };

/* These hold a table, unless they plainly hold a maze. */
static const char *const table_extensions[] = { "csv", "tsv", "bas", NULL };

/* A program may have a grid in it, and still be no maze. */
static const char *const program_extensions[] = { "lua", "py", NULL };

static gboolean
is_mostly (const char *text, const char *characters)
{
  gssize lead = 0;

  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      lead += strchr (characters, *c) != NULL ? 1 : -1;
  return lead > 0;
}

/* A table with a slip is a grid of numbers too. It is narrow, varied, and has no wall around it. */
static gboolean
is_maze_rather_than_table (const char *text)
{
  g_autoptr (CaromGrid) grid = carom_grid_parse_unless_table (text, NULL);

  if (grid == NULL)
    return strchr (text, '1') != NULL && text[strspn (text, "01,; \t\n")] == '\0' &&
           !carom_table_parse (text, CAROM_EIGHT_WAYS, &(CaromTable){ 0 }, NULL);
  return grid->width > TABLE_COLUMNS || grid->symbols->len <= 3 || carom_grid_is_walled_in (grid);
}

/* By the look of it, so that a file with a slip still goes to the reader that can point it out. */
static CaromFileKind
guess_from_text (GFile *file, const char *text)
{
  const gboolean has_table_name = carom_file_has_extension (file, table_extensions);
  CaromTable table;

  if (!has_table_name && strstr (text, "[Carom Lesson]") != NULL)
    return CAROM_FILE_LESSON;
  if (!has_table_name && strstr (text, "[Carom]") != NULL)
    return CAROM_FILE_SCENE;

  g_autofree char *sample = g_strndup (text + strspn (text, " \n"), SAMPLE_SIZE);

  if (is_mostly (sample, "#."))
    return CAROM_FILE_MAZE;
  if (has_table_name || is_mostly (sample, "0123456789,;\"") || carom_text_is_basic (sample) ||
      carom_table_read_csv (sample, CAROM_EIGHT_WAYS, &table, NULL))
    return is_maze_rather_than_table (text) ? CAROM_FILE_MAZE : CAROM_FILE_TABLE;

  g_autoptr (GError) error = NULL;
  g_autoptr (CaromGrid) grid = carom_grid_parse (text, &error);

  return grid != NULL || error->code == CAROM_ERROR_LIMIT ? CAROM_FILE_MAZE : CAROM_FILE_SCENE;
}

static CaromFileKind
guess_from_contents (GFile *file, GBytes *bytes)
{
  g_autofree char *picture_format = carom_pixbuf_find_format (file, bytes);

  if (picture_format != NULL || carom_bytes_are_binary (bytes) ||
      !carom_file_check_not_foreign (file, bytes, NULL))
    return carom_file_has_extension (file, table_extensions) ? CAROM_FILE_TABLE : CAROM_FILE_MAZE;

  g_autofree char *raw = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *text = carom_text_tidy (raw);
  return guess_from_text (file, text);
}

CaromFileKind
carom_file_guess_kind (GFile *file)
{
  if (carom_file_has_extension (file, scene_extensions) ||
      carom_file_has_extension (file, program_extensions))
    return CAROM_FILE_SCENE;
  if (carom_file_has_extension (file, lesson_extensions))
    return CAROM_FILE_LESSON;
  if (carom_file_has_extension (file, spreadsheet_extensions))
    return CAROM_FILE_TABLE;
  if (carom_file_is_atari_image (file))
    return CAROM_FILE_MAZE;

  /* A pipe can be read only once, and that is for its reader to do. */
  g_autoptr (GBytes) bytes =
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
          ? carom_bytes_load (file, NULL)
          : NULL;

  if (bytes != NULL)
    return guess_from_contents (file, bytes);
  return carom_file_has_extension (file, table_extensions) ? CAROM_FILE_TABLE : CAROM_FILE_SCENE;
}
