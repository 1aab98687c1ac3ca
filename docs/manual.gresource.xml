<?xml version="1.0" encoding="UTF-8"?>
<!-- The pages that Help shows. app/manual-window.c puts them in order. -->
<gresources>
  <gresource prefix="/app/carom/Carom/manual">
    <file>answers.md</file>
    <file>breakpoints.md</file>
    <file>command-line.md</file>
    <file>editing.md</file>
    <file>game-rules.md</file>
    <file>games.md</file>
    <file>geometry-rules.md</file>
    <file>geometry.md</file>
    <file>guide.md</file>
    <file>handouts.md</file>
    <file>homework.md</file>
    <file>installing.md</file>
    <file>lesson-format.md</file>
    <file>library.md</file>
    <file>programs.md</file>
    <file>rules.md</file>
    <file>scene-format.md</file>
    <file>tables-and-mazes.md</file>
    <file>teaching.md</file>
    <file>arena.png</file>
    <file>editing.png</file>
    <file>flight.png</file>
    <file>geometry.png</file>
    <file>import.png</file>
    <file>lesson.png</file>
    <file>marks.png</file>
    <file>presenting.png</file>
    <file>program.png</file>
    <file>screenshot.png</file>
    <file>set-homework.png</file>
    <file>worksheets.png</file>
  </gresource>
</gresources>
