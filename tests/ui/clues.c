#include "tests/ui/clues.h"

#include "tests/ui/text-survey.h"
#include "ui/bounce/maze-view.h"
#include "ui/bounce/table-view.h"
#include "ui/common/drawing.h"
#include "ui/paint/symbols.h"

const char *
clue_kind_get_name (ClueKind kind)
{
  static const char *const names[] = { "label", "painted text", "tooltip", "accessible text",
                                       "highlight" };

  return names[kind];
}

/* Takes @text, which may be NULL. */
static void
add_clue (GArray *clues, ClueKind kind, GtkWidget *widget, char *text)
{
  Clue clue = { kind, widget };

  clue.text = text;
  if (text != NULL)
    g_array_append_val (clues, clue);
}

/* GTK gives a property's value only in the complaint that it is not the expected one. */
static char *
read_spoken (GtkWidget *widget, GtkAccessibleProperty property)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (!gtk_test_accessible_has_property (accessible, property))
    return NULL;
  return gtk_test_accessible_check_property (accessible, property, "");
}

static char *
describe_entry (const CaromTablePicture *picture, CaromCell cell)
{
  const CaromDirection entry = carom_report_get_entry (&picture->report, cell);

  if (carom_table_picture_covers (picture, cell))
    return NULL;
  if (entry == CAROM_DIRECTION_NONE)
    return g_strdup ("The marked cell is empty: it holds 0");
  return g_strdup_printf ("The marked cell holds %d, which is %s",
                          carom_direction_to_number (entry, picture->report.table.ways),
                          carom_direction_get_name (entry));
}

static void
add_table_highlights (GArray *clues, CaromTableView *view)
{
  const CaromTablePicture *picture = carom_table_view_get_picture (view);
  GtkWidget *widget = GTK_WIDGET (view);

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      const CaromCell lit = { mask, picture->light.column };

      if (picture->light.row >> mask & 1)
        add_clue (clues, CLUE_HIGHLIGHT, widget, g_strdup_printf ("The lit row is %u", mask));
      if (carom_table_light_is_on (picture->light, lit))
        add_clue (clues, CLUE_HIGHLIGHT, widget, describe_entry (picture, lit));
    }
  if (!picture->hides_focus && picture->focus.from != CAROM_DIRECTION_NONE)
    {
      add_clue (clues, CLUE_HIGHLIGHT, widget,
                g_strdup_printf ("The ringed row is %u", picture->focus.mask));
      add_clue (clues, CLUE_HIGHLIGHT, widget, describe_entry (picture, picture->focus));
    }
}

static void
add_probe_highlights (GArray *clues, GtkWidget *widget, const CaromReading *reading)
{
  guint n_solid = 0;

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    if (carom_reading_get_probe (reading, probe) == CAROM_PROBE_SET)
      {
        add_clue (clues, CLUE_HIGHLIGHT, widget, g_strdup_printf ("p%u is solid", probe + 1));
        n_solid++;
      }
  if (n_solid > 0)
    add_clue (clues, CLUE_HIGHLIGHT, widget, g_strdup_printf ("%u probes are solid", n_solid));
}

/* Of several balls, only the selected one is singled out. */
static void
add_ball_highlights (GArray *clues, CaromMazeView *view)
{
  const CaromBalls *balls = &carom_maze_view_get_picture (view)->balls;
  const guint ball = balls->setup->starts->len == 1 ? 0 : balls->selected;

  if (ball == CAROM_NO_ACTOR)
    return;

  const CaromReading *reading = carom_readings_get (balls->readings, ball);
  const CaromDirection direction = balls->state->balls[ball].direction;

  if (balls->overlays & CAROM_OVERLAY_ARROW && direction != CAROM_DIRECTION_NONE)
    add_clue (clues, CLUE_HIGHLIGHT, GTK_WIDGET (view),
              g_strconcat ("The arrow points ", carom_direction_get_name (direction), NULL));
  if (balls->overlays & CAROM_OVERLAY_PROBES)
    add_probe_highlights (clues, GTK_WIDGET (view), reading);
}

static void
visit (GArray *clues, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  add_clue (clues, CLUE_TOOLTIP, widget, g_strdup (gtk_widget_get_tooltip_text (widget)));
  add_clue (clues, CLUE_SPOKEN, widget, read_spoken (widget, GTK_ACCESSIBLE_PROPERTY_LABEL));
  add_clue (clues, CLUE_SPOKEN, widget, read_spoken (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION));
  if (CAROM_IS_TABLE_VIEW (widget))
    add_table_highlights (clues, CAROM_TABLE_VIEW (widget));
  if (CAROM_IS_MAZE_VIEW (widget))
    add_ball_highlights (clues, CAROM_MAZE_VIEW (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    visit (clues, child);
}

/* A value in a grid is read with the name beside it, as in "Mask: 6". */
static char *
read_text (const TextLine *line)
{
  const char *text = pango_layout_get_text (line->layout);
  GtkWidget *name = gtk_widget_get_prev_sibling (line->widget);

  if (GTK_IS_GRID (gtk_widget_get_parent (line->widget)) && GTK_IS_LABEL (name) &&
      g_regex_match_simple ("^\\W?[0-9]", text, 0, 0))
    return g_strjoin (": ", gtk_label_get_text (GTK_LABEL (name)), text, NULL);
  return g_strdup (text);
}

static void
clear_clue (gpointer clue)
{
  g_free (((Clue *) clue)->text);
}

GArray *
gather_clues (GtkWidget *window)
{
  GArray *clues = g_array_new (FALSE, FALSE, sizeof (Clue));
  g_autoptr (GArray) lines = survey_text (window);

  g_array_set_clear_func (clues, clear_clue);
  for (guint i = 0; i < lines->len; i++)
    {
      const TextLine *line = &g_array_index (lines, TextLine, i);

      if (line->index == 0)
        add_clue (clues, CAROM_IS_DRAWING (line->widget) ? CLUE_PAINTED : CLUE_LABEL, line->widget,
                  read_text (line));
    }
  visit (clues, window);
  return clues;
}
