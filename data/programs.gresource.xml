<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom/programs">
    <file alias="eight-way">programs/eight-way.lua</file>
    <file alias="four-way">programs/four-way.lua</file>
    <file alias="rebound">programs/rebound.lua</file>
  </gresource>
</gresources>
