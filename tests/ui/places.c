#include "tests/ui/places.h"

#include "tests/support/harness.h"

static const Place places[] = {
  { "table", "six-balls" },
  { "steps", "six-balls", { "Code" } },
  { "program", "outside-corner", { "Code", "Edit" } },
  { "events", "one-floor", { "Events" } },
  { "breaks", "one-floor", { "Breakpoints" } },
  { "fates", "outside-corner", { "Problems", "Try every start" } },
  { "placing-balls", "one-floor", { "Place Balls" } },
  { "drawing", "one-floor", { "Draw Walls" } },
  { "predicting", "one-floor", { "Predict" } },
  { "geometry", "one-floor", { "Geometry" } },
  { "figure-code", "one-floor", { "Geometry", "Crossing", "Code" } },
  { "ship", "ship" },
  { "asteroid", "asteroid" },
  { "arena", "gallery" },
  { "arena-walls", "slip-past", { "Wall" } },
  { "course", "one-floor", { "Lessons" } },
  { "lesson", "one-floor", { "Lessons", "5. Repair the Outside Corner" } },
  { "lesson-editor", "one-floor", { "Lessons", "Your Own Lessons", "New Lesson From This View" } },
  { "presenting", "tunnel", { "Present" } },
  { "worksheets", "one-floor", { "Main Menu", "Homework", "Worksheets…" } },
  { "set-homework", "one-floor", { "Main Menu", "Homework", "Set Homework…" } },
  { "homework", "one-floor", { "Main Menu", "Homework", "Do Homework…" } },
  { "marks", "one-floor", { "Main Menu", "Homework", "Mark Homework…" } },
};

void
add_place_tests (const char *prefix, GTestDataFunc test)
{
  carom_test_add_cases (prefix, places, test);
}

void
enter_place (Fixture *fixture, const Place *place)
{
  fixture_set_up (fixture, place->example);
  for (const char *const *name = place->clicks; *name != NULL; name++)
    click (*name);
  settle ();
}
