#include "core/figures/figure-test.h"
#include "core/figures/presets.h"
#include "core/programs/built-in.h"
#include "tests/ui/routes.h"
#include "ui/common/breakpoint-form.h"
#include "ui/common/quiz.h"
#include "ui/geometry/figure-code.h"

/* Enough to be asked and told each part of a prediction. */
#define N_PREDICTING_MOVES 6

static gboolean
is_details (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_STACK (widget) &&
         g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), "details") == 0;
}

static void
walk_tabs (Walk *walk)
{
  GtkStack *stack = GTK_STACK (search (is_details, NULL));

  g_assert_nonnull (stack);

  g_autoptr (GListModel) tabs = G_LIST_MODEL (gtk_stack_get_pages (stack));
  GtkWidget *first = gtk_stack_get_visible_child (stack);

  for (guint i = 0; i < g_list_model_get_n_items (tabs); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (tabs, i);
      GtkStackPage *tab = GTK_STACK_PAGE (item);
      GtkWidget *child = gtk_stack_page_get_child (tab);

      if (child == first || !gtk_stack_page_get_visible (tab) || !gtk_widget_get_visible (child))
        continue;

      gtk_stack_set_visible_child (stack, child);
      walk_enter (walk, "tab-%s", gtk_stack_page_get_name (tab));
      walk_look (walk, "opened");
    }
  gtk_stack_set_visible_child (stack, first);
}

static void
walk_predicting (Walk *walk)
{
  walk_enter (walk, "predicting");
  g_assert_true (walk_try ("win.predict"));
  walk_look (walk, "opened");
  for (int move = 0; move < N_PREDICTING_MOVES; move++)
    {
      if (walk_type (CAROM_TYPE_QUIZ, WRONG_NUMBER))
        walk_look (walk, "wrong");
      g_assert_true (walk_try ("win.forward"));
      walk_look (walk, "move");
    }
  g_assert_true (walk_try ("win.predict"));
}

/* A presentation hides its tabs with its other tools. */
static void
walk_details (Walk *walk)
{
  if (walk->setting->presents)
    {
      walk_enter (walk, "with-all-tools");
      g_assert_true (walk_try ("win.all-tools"));
      walk_look (walk, "opened");
    }
  walk_tabs (walk);
  if (walk->setting->presents)
    g_assert_true (walk_try ("win.all-tools"));
}

void
walk_example (Walk *walk, const char *name)
{
  static const char *const moves[] = { "debug.next-event", "debug.next-sub-step", "debug.play" };

  activate ("files.example", name);
  walk_enter (walk, "page");
  walk_look (walk, "opened");
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (walk_try (moves[i]))
      walk_look (walk, "%s", moves[i]);

  walk_details (walk);
  g_assert_true (walk_try ("debug.restart"));
  settle ();
  walk_predicting (walk);
}

static void
walk_reasons (Walk *walk, CaromFigureKind kind)
{
  CaromPage *page = carom_pages_get_front (carom_window_get_pages (walk->fixture.window));

  for (const CaromReason *reason = carom_figure_types[kind]->reasons;
       reason != NULL && reason->name != NULL; reason++)
    {
      carom_page_set_view (page, (CaromPageView){ .tab = reason->name });
      walk_enter (walk, "%s", reason->name);
      for (int i = 0; carom_presets_get (kind)[i].title != NULL; i++)
        {
          g_autofree char *action = g_strdup_printf ("page.preset(%d)", i);

          if (carom_presets_get (kind)[i].is_about_machines)
            continue;

          g_assert_true (walk_try (action));
          walk_look (walk, "case");
        }
    }
}

static void
walk_figure_code (Walk *walk, CaromFigureKind kind)
{
  CaromFigureStore *figures = carom_workspace_get_figures (get_workspace (&walk->fixture));
  const char *repair = carom_figure_types[kind]->test->repair.name;
  g_autoptr (CaromProgram) wrong =
      repair != NULL ? carom_built_in_program_load (repair, NULL) : NULL;
  g_autoptr (CaromFigure) before = carom_figure_ref (carom_figure_store_get (figures, kind));
  g_autoptr (CaromProgram) failing = carom_program_parse ("return {}", NULL);

  gtk_stack_set_visible_child_name (GTK_STACK (search (is_details, NULL)), "code");
  walk_enter (walk, "code");
  walk_look (walk, "opened");
  g_assert_true (walk_try ("debug.restart") && walk_try ("debug.next-sub-step"));
  walk_look (walk, "stepped");

  carom_figure_store_edit_code (figures, kind, wrong != NULL ? wrong : failing, NULL, FALSE);
  if (wrong != NULL)
    {
      gtk_widget_activate_action (find_by_type (CAROM_TYPE_FIGURE_CODE), "code.find", NULL);
      await (!carom_figure_equal (carom_figure_store_get (figures, kind), before));
    }
  walk_look (walk, "wrong");
  carom_figure_store_edit_code (figures, kind, failing, "if a != b", FALSE);
  walk_look (walk, "mistake");
}

void
walk_figure (Walk *walk, const char *name)
{
  CaromFigureKind kind = 0;

  g_assert_true (carom_figure_kind_from_name (name, &kind));
  carom_pages_turn_to (carom_window_get_pages (walk->fixture.window), G_TYPE_NONE);
  carom_figure_store_turn_to (carom_workspace_get_figures (get_workspace (&walk->fixture)), kind);
  walk_enter (walk, "page");
  walk_look (walk, "opened");
  walk_details (walk);
  walk_predicting (walk);

  walk_enter (walk, "cases");
  for (int i = 0; carom_presets_get (kind)[i].title != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("page.preset(%d)", i);

      g_assert_true (walk_try (action));
      walk_look (walk, "case");
    }
  walk_reasons (walk, kind);
  g_assert_true (walk_try ("page.preset(0)"));
  walk_figure_code (walk, kind);
}

/* --- What a page shows only when it is asked --- */

static void
collect_menu_buttons (GtkWidget *widget, GPtrArray *buttons)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_MENU_BUTTON (widget) && gtk_widget_is_sensitive (widget))
    g_ptr_array_add (buttons, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_menu_buttons (child, buttons);
}

static void
walk_menus (Walk *walk)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();

  walk_enter (walk, "menus");
  collect_menu_buttons (GTK_WIDGET (get_front_window ()), buttons);
  for (guint i = 0; i < buttons->len; i++)
    {
      gtk_menu_button_popup (buttons->pdata[i]);
      walk_look (walk, "opened");
      gtk_menu_button_popdown (buttons->pdata[i]);
    }
}

static gboolean
is_choice_of_breakpoint (GtkWidget *widget, gconstpointer other)
{
  return GTK_IS_DROP_DOWN (widget) && widget != other &&
         gtk_widget_get_ancestor (widget, CAROM_TYPE_BREAKPOINT_FORM) != NULL;
}

static guint
count_choices (GtkDropDown *list)
{
  return g_list_model_get_n_items (gtk_drop_down_get_model (list));
}

static void
choose_longest (GtkDropDown *list)
{
  GtkStringList *choices = GTK_STRING_LIST (gtk_drop_down_get_model (list));

  for (guint i = 0; i < count_choices (list); i++)
    if (strlen (gtk_string_list_get_string (choices, i)) >
        strlen (gtk_string_list_get_string (choices, gtk_drop_down_get_selected (list))))
      gtk_drop_down_set_selected (list, i);
}

/* The last kind is typed. */
static void
walk_breakpoint_form (Walk *walk)
{
  gtk_stack_set_visible_child_name (GTK_STACK (search (is_details, NULL)), "breaks");
  walk_enter (walk, "breakpoints");

  GtkDropDown *kinds = GTK_DROP_DOWN (search (is_choice_of_breakpoint, NULL));

  for (guint i = 0; i < count_choices (kinds); i++)
    {
      /* By way of the first, or the field would start with the last choice, however long. */
      gtk_drop_down_set_selected (kinds, 0);
      gtk_drop_down_set_selected (kinds, i);
      if (search (is_choice_of_breakpoint, kinds) != NULL)
        choose_longest (GTK_DROP_DOWN (search (is_choice_of_breakpoint, kinds)));
      walk_look (walk, "kind");
    }
  g_assert_true (walk_type (CAROM_TYPE_BREAKPOINT_FORM, WRONG_NUMBER));
  walk_look (walk, "wrong");
}

void
walk_controls (Walk *walk, const char *page)
{
  if (g_str_equal (page, "geometry"))
    carom_pages_turn_to (carom_window_get_pages (walk->fixture.window), G_TYPE_NONE);
  else
    activate ("files.example", g_str_equal (page, "bounce") ? "outside-corner" : page);
  if (walk->setting->presents)
    g_assert_true (walk_try ("win.all-tools"));
  settle ();

  walk_menus (walk);
  if (!g_str_equal (page, "geometry"))
    walk_breakpoint_form (walk);
}
