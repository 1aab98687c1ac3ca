<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom">
    <file>style.css</file>
    <file>bounce/ball-panel.ui</file>
    <file>bounce/bounce-page.ui</file>
    <file>bounce/rules-bar.ui</file>
    <file>common/bookmark-list.ui</file>
    <file>common/breakpoint-form.ui</file>
    <file>common/breakpoint-list.ui</file>
    <file>common/canvas.ui</file>
    <file>common/event-list.ui</file>
    <file>common/narrator.ui</file>
    <file>common/transport.ui</file>
  </gresource>
</gresources>
