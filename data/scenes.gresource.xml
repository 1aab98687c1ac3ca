<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom">
    <file compressed="true">scenes/asteroid.carom</file>
    <file compressed="true">scenes/buried.carom</file>
    <file compressed="true">scenes/eight-probes.carom</file>
    <file compressed="true">scenes/four-way.carom</file>
    <file compressed="true">scenes/gallery.carom</file>
    <file compressed="true">scenes/look-first.carom</file>
    <file compressed="true">scenes/mirrors.carom</file>
    <file compressed="true">scenes/no-table.carom</file>
    <file compressed="true">scenes/one-floor.carom</file>
    <file compressed="true">scenes/outside-corner.carom</file>
    <file compressed="true">scenes/rebound.carom</file>
    <file compressed="true">scenes/ship.carom</file>
    <file compressed="true">scenes/six-balls.carom</file>
    <file compressed="true">scenes/slip-past.carom</file>
    <file compressed="true">scenes/tunnel.carom</file>
    <file compressed="true">scenes/two-probes.carom</file>
  </gresource>
</gresources>
