<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="tessera">
  <schema id="org.tessera.Tessera" path="/org/tessera/Tessera/">
    <key name="window" type="(iib)">
      <default>(1200, 780, false)</default>
      <summary>The width and height of the window, and whether it is maximised</summary>
    </key>
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Show the side pane</summary>
    </key>
    <key name="class-screen" type="s">
      <default>''</default>
      <summary>The connector and the model of the screen that the class sees</summary>
    </key>
    <key name="colours" type="s">
      <choices>
        <choice value="standard"/>
        <choice value="high-contrast"/>
        <choice value="colour-blind"/>
      </choices>
      <default>'standard'</default>
      <summary>The palette of the pictures</summary>
    </key>
    <key name="paper" type="a{sv}">
      <default>{}</default>
      <summary>The size of the paper, if it is not the usual one for the locale</summary>
    </key>
    <key name="orientation" type="s">
      <choices>
        <choice value="portrait"/>
        <choice value="landscape"/>
      </choices>
      <default>'portrait'</default>
      <summary>Which way up the paper is</summary>
    </key>
    <key name="printer" type="a{sv}">
      <default>{}</default>
      <summary>The printer that was last used</summary>
    </key>
    <key name="highlight-ball" type="b">
      <default>true</default>
      <summary>Light the tile that holds the ball</summary>
    </key>
    <key name="show-distance" type="b">
      <default>true</default>
      <summary>Show how many moves a taquin is from its goal</summary>
    </key>
    <key name="light-digits" type="b">
      <default>false</default>
      <summary>Give the taquin’s dark tiles light digits, unlike the classic screen</summary>
    </key>
    <key name="records" type="a{sv}">
      <default>{}</default>
      <summary>The best score for each puzzle and way of playing it</summary>
    </key>
  </schema>
</schemalist>
