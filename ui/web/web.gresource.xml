<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom/web">
    <file>homework.css</file>
    <file>homework.html</file>
    <file>homework.js</file>
  </gresource>
</gresources>
