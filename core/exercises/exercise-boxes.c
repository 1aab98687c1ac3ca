/* Whether a bullet's box meets a rock's, and if not, on which axis they fail to. */

#include "core/exercises/exercise-private.h"
#include "core/flight/sprite.h"

#include <glib/gi18n-lib.h>

/* The widest gap that is set. */
#define MAX_GAP 2

typedef enum
{
  MEET,
  GAP_IN_X,
  GAP_IN_Y,
  TWO_GAPS, /* This is never set, as two answers would be right. */
} Verdict;

static const CaromChoice verdicts[] = {
  { NC_ ("answer", "they meet"), MEET },
  { NC_ ("answer", "gap in x"), GAP_IN_X },
  { NC_ ("answer", "gap in y"), GAP_IN_Y },
  { NULL },
};

/* By the game's own test, with every other sprite out of the way. */
static gboolean
would_hit (CaromPixel bullet, CaromPixel rock)
{
  CaromSprite sprites[CAROM_N_SPRITES] = { 0 };

  for (guint actor = 0; actor < CAROM_N_SPRITES; actor++)
    carom_sprite_place (&sprites[actor], carom_fixed_point_from_pixels (CAROM_SCREEN_WIDTH, 0));
  carom_sprite_place (&sprites[CAROM_FIRST_BULLET],
                      carom_fixed_point_from_pixels (bullet.x, bullet.y));
  carom_sprite_place (&sprites[CAROM_FIRST_ROCK], carom_fixed_point_from_pixels (rock.x, rock.y));
  return carom_sprites_find_hit (sprites, CAROM_FIRST_BULLET) == CAROM_FIRST_ROCK;
}

/* Lining the boxes up on one axis leaves only the other to decide. */
static Verdict
find_verdict (CaromBoxes boxes)
{
  const CaromPixel bullet = boxes.bullet.corner;
  const CaromPixel rock = boxes.rock.corner;

  return (would_hit ((CaromPixel){ bullet.x, rock.y }, rock) ? MEET : GAP_IN_X) |
         (would_hit ((CaromPixel){ rock.x, bullet.y }, rock) ? MEET : GAP_IN_Y);
}

static gboolean
holds_corner (CaromBoxes boxes)
{
  const CaromPixel offset = { boxes.bullet.corner.x - boxes.rock.corner.x,
                              boxes.bullet.corner.y - boxes.rock.corner.y };

  return MIN (offset.x, offset.y) >= 0 && MAX (offset.x, offset.y) <= boxes.rock.size;
}

static gboolean
only_touch (CaromBoxes boxes)
{
  const CaromBox a = boxes.bullet;
  const CaromBox b = boxes.rock;

  return a.corner.x + a.size == b.corner.x || b.corner.x + b.size == a.corner.x ||
         a.corner.y + a.size == b.corner.y || b.corner.y + b.size == a.corner.y;
}

/* Half of them meet. The picture shows the bullet's corner, so that is never in the rock. */
static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  static const Verdict cases[] = { MEET, MEET, GAP_IN_X, GAP_IN_Y };
  const Verdict wanted = cases[carom_random_below (random, G_N_ELEMENTS (cases))];
  CaromBox *bullet = &exercise->boxes.bullet;
  CaromBox *rock = &exercise->boxes.rock;

  bullet->size = carom_sprite_get_box_size (CAROM_FIRST_BULLET);
  rock->size = carom_sprite_get_box_size (CAROM_FIRST_ROCK);

  const int before = bullet->size + MAX_GAP;
  const int after = rock->size + MAX_GAP;

  rock->corner.x = before + carom_random_between (random, 1, 6);
  rock->corner.y = before;
  do
    {
      bullet->corner.x = rock->corner.x + carom_random_between (random, -before, after);
      bullet->corner.y = rock->corner.y + carom_random_between (random, -before, after);
    }
  while (find_verdict (exercise->boxes) != wanted || holds_corner (exercise->boxes));
  return TRUE;
}

static char *
ask (const CaromExercise *exercise)
{
  const CaromBox bullet = exercise->boxes.bullet;
  const CaromBox rock = exercise->boxes.rock;

  return g_strdup_printf (_ ("A rock’s box of size %d is at (%d, %d), and a bullet’s of size %d is "
                             "at (%d, %d). Do they meet, or is there a gap?"),
                          rock.size, rock.corner.x, rock.corner.y, bullet.size, bullet.corner.x,
                          bullet.corner.y);
}

static char *
solve (const CaromExercise *exercise)
{
  return carom_exercise_name_choice (exercise, find_verdict (exercise->boxes));
}

static char *
explain_axis (CaromBoxes boxes, Verdict gap)
{
  const int bullet = gap == GAP_IN_X ? boxes.bullet.corner.x : boxes.bullet.corner.y;
  const int rock = gap == GAP_IN_X ? boxes.rock.corner.x : boxes.rock.corner.y;

  return g_strdup_printf (
      find_verdict (boxes) == gap
          ? _ ("In %s the rock covers %d to %d, and the bullet %d to %d. That leaves a gap.")
          : _ ("In %s the rock covers %d to %d, and the bullet %d to %d. That leaves no gap."),
      gap == GAP_IN_X ? "x" : "y", rock, rock + boxes.rock.size, bullet,
      bullet + boxes.bullet.size);
}

static char *
explain (const CaromExercise *exercise)
{
  g_autofree char *across = explain_axis (exercise->boxes, GAP_IN_X);
  g_autofree char *down = explain_axis (exercise->boxes, GAP_IN_Y);

  return g_strjoin ("\n", across, down, NULL);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const Verdict right = find_verdict (exercise->boxes);
  int given = 0;

  if (!carom_typed_read_choice (typed, verdicts, &given))
    return CAROM_MISTAKE_UNREADABLE;
  if (given == (int) right)
    return CAROM_MISTAKE_NONE;
  if (right == MEET)
    return only_touch (exercise->boxes) ? CAROM_MISTAKE_TOUCH_MISSED : CAROM_MISTAKE_SIZE_LEFT_OUT;
  return given == MEET ? CAROM_MISTAKE_ONE_AXIS_CHECKED : CAROM_MISTAKE_WRONG_AXIS;
}

const CaromTopicType carom_topic_boxes = {
  "boxes",
  N_ ("Boxes"),
  N_ ("A box reaches from its top left corner to the right and down, as far as its size. Two boxes "
      "meet if there is no gap between them in x and none in y. Touching is enough."),
  N_ ("They meet, gap in x or gap in y"),
  make,
  ask,
  solve,
  explain,
  judge,
  verdicts,
};
