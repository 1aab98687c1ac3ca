<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom">
    <file compressed="true">scenes/asteroid.carom</file>
    <file compressed="true">scenes/buried.carom</file>
    <file compressed="true">scenes/four-way.carom</file>
    <file compressed="true">scenes/one-floor.carom</file>
    <file compressed="true">scenes/outside-corner.carom</file>
    <file compressed="true">scenes/ship.carom</file>
    <file compressed="true">scenes/six-balls.carom</file>
    <file compressed="true">scenes/tunnel.carom</file>
  </gresource>
</gresources>
