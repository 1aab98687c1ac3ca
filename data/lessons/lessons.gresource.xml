<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom/course">
    <file alias="01-four-directions" compressed="true">01-four-directions.lesson</file>
    <file alias="02-probes" compressed="true">02-probes.lesson</file>
    <file alias="03-look-up" compressed="true">03-look-up.lesson</file>
    <file alias="03a-build-the-table" compressed="true">03a-build-the-table.lesson</file>
    <file alias="04-outside-corner" compressed="true">04-outside-corner.lesson</file>
    <file alias="05-speed" compressed="true">05-speed.lesson</file>
    <file alias="05a-breakpoints" compressed="true">05a-breakpoints.lesson</file>
    <file alias="05b-own-rule" compressed="true">05b-own-rule.lesson</file>
    <file alias="06-map" compressed="true">06-map.lesson</file>
    <file alias="07-left-or-right" compressed="true">07-left-or-right.lesson</file>
    <file alias="08-headings" compressed="true">08-headings.lesson</file>
    <file alias="09-cones-and-triangles" compressed="true">09-cones-and-triangles.lesson</file>
    <file alias="10-crossing" compressed="true">10-crossing.lesson</file>
    <file alias="10a-repair-crossing" compressed="true">10a-repair-crossing.lesson</file>
    <file alias="11-rounding" compressed="true">11-rounding.lesson</file>
    <file alias="12-ship" compressed="true">12-ship.lesson</file>
    <file alias="13-asteroid" compressed="true">13-asteroid.lesson</file>
    <file alias="14-arena" compressed="true">14-arena.lesson</file>
  </gresource>
</gresources>
