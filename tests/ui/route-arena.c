#include "core/arena/arena.h"
#include "tests/ui/routes.h"

static void
walk_tools (Walk *walk)
{
  static const char *const tools[] = { "wall", "ball", "guard", "move" };

  walk_enter (walk, "tools");
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      activate ("page.arena-tool", tools[i]);
      walk_look (walk, "%s", tools[i]);
    }

  /* The balls' six handles come before the first guard's. */
  press ("End");
  walk_look (walk, "chosen-ball");
  press ("End End End End End End");
  walk_look (walk, "chosen-guard");
}

static void
walk_test (Walk *walk, const char *condition, const char *action)
{
  CaromPages *pages = carom_window_get_pages (walk->fixture.window);
  CaromDebugger *debugger = carom_pages_get_debugger (pages, CAROM_TYPE_ARENA);

  carom_debugger_find (debugger, condition, CAROM_FORWARD, "");
  await (carom_debugger_get_activity (debugger) == CAROM_PAUSED);
  walk_enter (walk, "%s", action);
  walk_look (walk, "signs");

  g_assert_true (walk_try (action));
  walk_enter (walk, "%s-figure", action);
  walk_look (walk, "opened");
  carom_pages_turn_to (pages, CAROM_TYPE_ARENA);
}

void
walk_arena (Walk *walk, const char *name)
{
  activate ("files.example", name);
  if (walk->setting->presents)
    g_assert_true (walk_try ("win.all-tools"));
  walk_tools (walk);
  walk_test (walk, "line=sight and wall>0", "page.open-sight");
  walk_test (walk, "event=seen", "page.open-cone");
  walk_test (walk, "event=bounce", "page.open-step");
}
