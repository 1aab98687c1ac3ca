#include "core/arena/sums.h"

#include "core/figures/working-private.h"

#include <glib/gi18n-lib.h>

double
carom_wall_get_angle (CaromArenaWall wall)
{
  return carom_wall_get_double_angle (wall) / 2.0;
}

static const char *
write_sign (CaromWorking *w, int sign)
{
  return carom_write_inked (w, carom_sign_get_ink (sign), carom_sign_get_number (sign));
}

/* @subject says whose two signs these are. */
static const char *
write_sides (CaromWorking *w, const char *subject, const int signs[2])
{
  /* Translators: such as "Ends of the step: +1 and −1, on opposite sides". */
  return carom_write (w, _ ("%s: %s and %s, %s"), subject, write_sign (w, signs[0]),
                      write_sign (w, signs[1]),
                      signs[0] * signs[1] < 0 ? _ ("on opposite sides") : _ ("so it touches"));
}

static const char *
write_crossing (CaromWorking *w, const char *ends, const CaromLatticeCrossing *crossing)
{
  return carom_write (w, "%s\n%s", write_sides (w, ends, crossing->signs),
                      write_sides (w, _ ("Ends of the wall"), crossing->signs + 2));
}

static const char *
write_mirror (CaromWorking *w, const CaromArenaAccount *account)
{
  const CaromArenaBounce *bounce = &account->bounce;
  const int heading = bounce->step.heading;
  const int sum = carom_wall_get_double_angle (account->wall) - heading;
  const char *terms = carom_write (
      w, "2 × %s − %s",
      carom_write_inked (w, CAROM_INK_SECOND,
                         carom_show_degrees (carom_wall_get_angle (account->wall)).text),
      carom_write_inked (w, CAROM_INK_FIRST, carom_write (w, "%d°", heading)));

  if (!account->has_turned)
    return carom_write (w, "%s =\u00a0?", terms);

  const char *result =
      carom_write (w, "%s%s =\u00a0%d°", terms, sum < 0 ? " + 360°" : "", carom_heading_wrap (sum));

  if (bounce->heading == carom_heading_wrap (sum))
    return result;
  return carom_write (w, _ ("%s, but it takes %d° to get clear"), result, bounce->heading);
}

static void
work_bounce (CaromWorking *w, const CaromArenaAccount *account)
{
  carom_working_add_step (w,
                          carom_write (w, _ ("In frame %u the step meets wall %u"),
                                       account->bounce.frame, account->bounce.step.wall + 1),
                          write_crossing (w, _ ("Ends of the step"), &account->crossing));
  carom_working_add_step (w, _ ("The mirror: twice the wall’s angle, less the heading"),
                          write_mirror (w, account));
}

static const char *
write_cone (CaromWorking *w, const CaromCone *cone)
{
  const char *signs = carom_write (w, _ ("Against its two edges the ball is %s and %s."),
                                   write_sign (w, cone->signs[0]), write_sign (w, cone->signs[1]));

  if (cone->region == CAROM_REGION_BOUNDARY)
    return carom_write (w, "%s %s", signs, _ ("An edge counts as inside."));
  return carom_write (w, "%s %s", signs,
                      cone->width == CAROM_CONE_WIDE
                          ? _ ("So wide a cone needs only a first −1 or a second +1.")
                          : _ ("Inside needs −1 and +1."));
}

static void
work_look (CaromWorking *w, const CaromArenaAccount *account)
{
  const int range = account->setup->guards[account->guard].range;
  const gboolean is_far = account->look == CAROM_LOOK_TOO_FAR;
  const CaromShown distance = carom_show_double (account->distance);

  carom_working_add_step (
      w,
      carom_write (w, is_far ? _ ("Out of range of guard %u") : _ ("In range of guard %u"),
                   account->guard + 1),
      carom_write (w,
                   is_far ? _ ("The distance is %s, more than %d.")
                          : _ ("The distance is %s, no more than %d."),
                   distance.text, range));
  if (account->last_test >= CAROM_ARENA_LINE_CONE)
    carom_working_add_step (
        w, account->look == CAROM_LOOK_OUTSIDE_CONE ? _ ("Outside the cone") : _ ("In the cone"),
        write_cone (w, &account->cone));
  if (account->last_test < CAROM_ARENA_LINE_SIGHT)
    return;

  if (account->blocker == CAROM_NO_WALL)
    carom_working_add_step (w, _ ("In plain sight"),
                            _ ("No wall meets the line from the guard to the ball."));
  else
    carom_working_add_step (w, carom_write (w, _ ("Hidden by wall %u"), account->blocker + 1),
                            write_crossing (w, _ ("Guard and ball"), &account->blocking));
}

/* Whichever of the two is being told of comes first. */
CaromWorking *
carom_arena_work (const CaromArenaAccount *account, CaromArenaTopics topics)
{
  CaromWorking *working = carom_working_new_blank ();
  const gboolean shows_bounce = topics & CAROM_ARENA_SUMS_BOUNCE && account->has_bounce;
  const gboolean is_bouncing = carom_arena_account_is_bouncing (account);

  if (shows_bounce && is_bouncing)
    work_bounce (working, account);
  if (topics & CAROM_ARENA_SUMS_LOOK && account->has_look)
    work_look (working, account);
  if (shows_bounce && !is_bouncing)
    work_bounce (working, account);
  return working;
}
