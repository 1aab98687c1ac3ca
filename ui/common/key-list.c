#include "ui/common/key-list.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const CaromKeyRow carom_key_rows[] = {
  { N_ ("Play or pause"), CAROM_KEY_ON_PAGE, { { "space", "debug.play" } },
    .section = N_ ("Running"), .group = N_ ("Time") },
  { N_ ("Next or previous frame"), CAROM_KEY_OUTSIDE_TEXT,
    { { "period", "debug.next-frame" }, { "comma", "debug.previous-frame" } } },
  { N_ ("Next or previous sub-step"), CAROM_KEY_ON_PAGE,
    { { "s", "debug.next-sub-step" }, { "<Shift>s", "debug.previous-sub-step" } } },
  { N_ ("Next or previous collision"), CAROM_KEY_ON_PAGE,
    { { "c", "debug.next-event" }, { "<Shift>c", "debug.previous-event" } } },
  { N_ ("Next or previous breakpoint hit"), CAROM_KEY_ON_PAGE,
    { { "b", "debug.next-hit" }, { "<Shift>b", "debug.previous-hit" } } },
  { N_ ("Stop a search"), CAROM_KEY_ON_PAGE, { { "Escape", "debug.stop" } } },
  { N_ ("Go to a frame"), CAROM_KEY_ANYWHERE, { { "<Control>g", "page.go-to-frame" } } },
  { N_ ("Bookmark this frame"), CAROM_KEY_ANYWHERE, { { "<Control>d", "debug.bookmark" } } },
  { N_ ("Restart"), CAROM_KEY_ANYWHERE, { { "<Control>r", "debug.restart" } } },

  { N_ ("Next or previous ball"), CAROM_KEY_ON_PAGE,
    { { "n", "debug.next-actor" }, { "<Shift>n", "debug.previous-actor" } },
    .group = N_ ("View") },
  { N_ ("Follow the selected ball"), CAROM_KEY_ON_PAGE, { { "f", "view.follow" } } },
  { N_ ("Zoom in or out"), CAROM_KEY_ANYWHERE,
    { { "<Control>plus <Control>equal <Control>KP_Add", "view.zoom-in" },
      { "<Control>minus <Control>KP_Subtract", "view.zoom-out" } } },
  { N_ ("Fit the maze"), CAROM_KEY_ANYWHERE, { { "<Control>0 <Control>KP_0", "view.fit" } } },
  { N_ ("Pan, in the maze"), CAROM_KEY_LOCAL, { { "Left" }, { "Right" }, { "Up" }, { "Down" } } },

  { N_ ("Open"), CAROM_KEY_ANYWHERE, { { "<Control>o", "files.open" } },
    .group = N_ ("Scene") },
  { N_ ("Save"), CAROM_KEY_ANYWHERE, { { "<Control>s", "document.save" } } },
  { N_ ("Save as"), CAROM_KEY_ANYWHERE, { { "<Control><Shift>s", "document.save-as" } } },
  { N_ ("Help"), CAROM_KEY_ANYWHERE, { { "F1", "app.help" } } },
  { N_ ("Quit"), CAROM_KEY_ANYWHERE, { { "<Control>q", "app.quit" } } },
  { NULL, CAROM_KEY_ANYWHERE,
    { { "<Control>w", "window.close" }, { "<Control>question", "app.shortcuts" } } },

  { N_ ("Undo or redo"), CAROM_KEY_UNDO,
    { { "<Control>z", "edit.undo" }, { "<Control><Shift>z <Control>y", "edit.redo" } },
    .section = N_ ("Editing"), .group = N_ ("Maze") },
  { N_ ("Select and pan"), CAROM_KEY_ON_PAGE, { { "v", "page.tool::select" } } },
  { N_ ("Place balls"), CAROM_KEY_ON_PAGE, { { "a", "page.tool::ball" } } },
  { N_ ("Pencil or eraser"), CAROM_KEY_ON_PAGE,
    { { "p", "page.tool::pencil" }, { "e", "page.tool::eraser" } } },
  { N_ ("Line, rectangle or polygon"), CAROM_KEY_ON_PAGE,
    { { "l", "page.tool::line" },
      { "r", "page.tool::rectangle" },
      { "g", "page.tool::polygon" } } },
  { N_ ("Flood fill"), CAROM_KEY_ON_PAGE, { { "u", "page.tool::fill" } } },
  { N_ ("Fate map"), CAROM_KEY_ON_PAGE, { { "m", "page.fate-map" } } },
  { N_ ("Move the cursor"), CAROM_KEY_LOCAL, { { "Left" }, { "Right" }, { "Up" }, { "Down" } } },
  { N_ ("Press or release at the cursor"), CAROM_KEY_LOCAL, { { "Return" } } },
  { N_ ("New maze"), CAROM_KEY_ANYWHERE, { { "<Control>n", "files.new-maze" } } },

  { N_ ("Move between cells"), CAROM_KEY_LOCAL,
    { { "Left" }, { "Right" }, { "Up" }, { "Down" } },
    .group = N_ ("Table") },
  { N_ ("Set the cell"), CAROM_KEY_LOCAL, { { "0...8" } } },
  { N_ ("Open the compass"), CAROM_KEY_LOCAL, { { "Return" } } },
  { N_ ("Copy or paste the table"), CAROM_KEY_LOCAL, { { "<Control>c" }, { "<Control>v" } } },

  { N_ ("Next or previous point"), CAROM_KEY_LOCAL, { { "Tab" }, { "<Shift>Tab" } },
    .section = N_ ("Geometry, Flight and Teaching"), .group = N_ ("Geometry") },
  { N_ ("Move the point"), CAROM_KEY_LOCAL, { { "Left" }, { "Right" }, { "Up" }, { "Down" } } },
  { N_ ("Hide the working"), CAROM_KEY_LOCAL, { { "<Control>r" } } },
  { N_ ("Reveal or hide a step"), CAROM_KEY_LOCAL, { { "period" }, { "comma" } } },

  { N_ ("Turn"), CAROM_KEY_HELD, { { "Left KP_Left", "left" }, { "Right KP_Right", "right" } },
    .group = N_ ("Ship and Asteroid") },
  { N_ ("Go faster, or ease off"), CAROM_KEY_HELD,
    { { "Up KP_Up", "up" }, { "Down KP_Down", "down" } } },
  { N_ ("Fire"), CAROM_KEY_HELD, { { "a", "fire" }, { "x", "fire" } } },

  { N_ ("Predict and reveal"), CAROM_KEY_ANYWHERE, { { "F4", "win.predict" } },
    .group = N_ ("Teaching") },
  { N_ ("Present"), CAROM_KEY_ANYWHERE, { { "F5", "win.present" } } },
  { NULL, CAROM_KEY_CLICKER, { { "Escape", "win.stop-presenting" } } },
  { N_ ("Reveal, or go on"), CAROM_KEY_CLICKER, { { "Page_Down KP_Page_Down", "win.forward" } } },
  { N_ ("Hide, or go back"), CAROM_KEY_CLICKER, { { "Page_Up KP_Page_Up", "win.back" } } },
};
/* clang-format on */

const guint carom_n_key_rows = G_N_ELEMENTS (carom_key_rows);
