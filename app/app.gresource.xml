<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom">
    <file>files/gif-dialog.ui</file>
    <file>homework/homework-window.ui</file>
    <file>homework/marks-window.ui</file>
    <file>homework/set-homework-dialog.ui</file>
    <file>homework/worksheet-dialog.ui</file>
    <file>manual-window.ui</file>
    <file>window.ui</file>
    <file alias="icons/scalable/apps/app.carom.Carom.svg">../data/icons/app.carom.Carom.svg</file>
  </gresource>
</gresources>
