<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom">
    <file>style.css</file>
    <file>style/arena.css</file>
    <file>style/bounce.css</file>
    <file>style/code.css</file>
    <file>style/debugger.css</file>
    <file>style/flight.css</file>
    <file>style/scrubber.css</file>
    <file>style/geometry.css</file>
    <file>style/homework.css</file>
    <file>style/lessons.css</file>
    <file>style/lists.css</file>
    <file>style/window.css</file>
    <file>arena/arena-bar.ui</file>
    <file>arena/arena-page.ui</file>
    <file>bounce/ball-panel.ui</file>
    <file>bounce/blame-list.ui</file>
    <file>bounce/bounce-page.ui</file>
    <file>bounce/code-panel.ui</file>
    <file>bounce/fate-bar.ui</file>
    <file>bounce/image-dialog.ui</file>
    <file>bounce/new-maze-dialog.ui</file>
    <file>bounce/rules-bar.ui</file>
    <file>bounce/start-bar.ui</file>
    <file>bounce/suggestions.ui</file>
    <file>bounce/table-editor.ui</file>
    <file>bounce/table-note.ui</file>
    <file>bounce/table-view.ui</file>
    <file>bounce/tool-options.ui</file>
    <file>bounce/tool-palette.ui</file>
    <file>common/bookmark-list.ui</file>
    <file>common/breakpoint-form.ui</file>
    <file>common/breakpoint-list.ui</file>
    <file>common/canvas.ui</file>
    <file>common/event-list.ui</file>
    <file>common/long-list.ui</file>
    <file>common/narrator.ui</file>
    <file>common/quiz.ui</file>
    <file>common/transport.ui</file>
    <file>common/zoom-controls.ui</file>
    <file>flight/flight-bar.ui</file>
    <file>flight/flight-page.ui</file>
    <file>geometry/figure-bar.ui</file>
    <file>geometry/figure-code.ui</file>
    <file>geometry/geometry-page.ui</file>
    <file>geometry/machine-panel.ui</file>
    <file>homework/homework-repair.ui</file>
    <file>homework/homework-view.ui</file>
    <file>homework/marks-grid.ui</file>
    <file>homework/marks-view.ui</file>
    <file>lessons/course-dialog.ui</file>
    <file>lessons/lesson-editor.ui</file>
    <file>lessons/lesson-panel.ui</file>
    <file>lessons/practice-view.ui</file>
  </gresource>
  <gresource prefix="/app/carom/Carom/icons/scalable/actions">
    <file alias="carom-ball-symbolic.svg">icons/carom-ball-symbolic.svg</file>
    <file alias="carom-eraser-symbolic.svg">icons/carom-eraser-symbolic.svg</file>
    <file alias="carom-fill-symbolic.svg">icons/carom-fill-symbolic.svg</file>
    <file alias="carom-guard-symbolic.svg">icons/carom-guard-symbolic.svg</file>
    <file alias="carom-line-symbolic.svg">icons/carom-line-symbolic.svg</file>
    <file alias="carom-pencil-symbolic.svg">icons/carom-pencil-symbolic.svg</file>
    <file alias="carom-polygon-symbolic.svg">icons/carom-polygon-symbolic.svg</file>
    <file alias="carom-rectangle-symbolic.svg">icons/carom-rectangle-symbolic.svg</file>
    <file alias="carom-scatter-symbolic.svg">icons/carom-scatter-symbolic.svg</file>
    <file alias="carom-select-symbolic.svg">icons/carom-select-symbolic.svg</file>
  </gresource>
</gresources>
