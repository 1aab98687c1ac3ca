<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom/programs">
    <file alias="eight-probes">programs/eight-probes.lua</file>
    <file alias="eight-way">programs/eight-way.lua</file>
    <file alias="four-way">programs/four-way.lua</file>
    <file alias="look-first">programs/look-first.lua</file>
    <file alias="no-table">programs/no-table.lua</file>
    <file alias="rebound">programs/rebound.lua</file>
    <file alias="two-probes">programs/two-probes.lua</file>
  </gresource>
</gresources>
