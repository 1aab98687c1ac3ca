<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="carom">
  <schema id="app.carom.Carom" path="/app/carom/Carom/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="shows-welcome" type="b">
      <default>true</default>
      <summary>Whether a new window says what Carom is, and offers the course</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="desktop"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'desktop'</default>
      <summary>The light or the dark style, or that of the desktop</summary>
    </key>
    <key name="presentation-text-size" type="i">
      <range min="-3" max="3"/>
      <default>0</default>
      <summary>The size of a presentation’s text, in steps from the usual one</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether Asteroid is silent</summary>
    </key>
    <key name="y-up" type="b">
      <default>false</default>
      <summary>Whether y points up in the figures of a new scene</summary>
    </key>
    <key name="radians" type="b">
      <default>false</default>
      <summary>Whether the figures’ angles are in radians</summary>
    </key>
    <key name="snap-to-grid" type="b">
      <default>true</default>
      <summary>Whether points snap to the grid in a new scene</summary>
    </key>
    <key name="snap-to-lines" type="b">
      <default>true</default>
      <summary>Whether points snap to lines in a new scene</summary>
    </key>
    <key name="paper" type="s">
      <choices>
        <choice value="locale"/>
        <choice value="a4"/>
        <choice value="letter"/>
      </choices>
      <default>'locale'</default>
      <summary>The paper for worksheets</summary>
    </key>
  </schema>
</schemalist>
