<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/carom/Carom/programs">
    <file alias="cone">programs/cone.lua</file>
    <file alias="cone-signs-differ">programs/cone-signs-differ.lua</file>
    <file alias="cross">programs/cross.lua</file>
    <file alias="cross-article">programs/cross-article.lua</file>
    <file alias="eight-probes">programs/eight-probes.lua</file>
    <file alias="eight-way">programs/eight-way.lua</file>
    <file alias="four-way">programs/four-way.lua</file>
    <file alias="heading">programs/heading.lua</file>
    <file alias="look-first">programs/look-first.lua</file>
    <file alias="lor">programs/lor.lua</file>
    <file alias="map">programs/map.lua</file>
    <file alias="no-table">programs/no-table.lua</file>
    <file alias="offset">programs/offset.lua</file>
    <file alias="rebound">programs/rebound.lua</file>
    <file alias="triangle">programs/triangle.lua</file>
    <file alias="triangle-article">programs/triangle-article.lua</file>
    <file alias="two-probes">programs/two-probes.lua</file>
  </gresource>
  <gresource prefix="/app/carom/Carom">
    <file>templates/pygame.py.in</file>
  </gresource>
</gresources>
