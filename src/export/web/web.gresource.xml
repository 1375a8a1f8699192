<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/web">
    <file>homework.html</file>
    <file>homework.js</file>
    <file>locker.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>pictures.js</file>
    <file>player.html</file>
    <file>player.js</file>
  </gresource>
</gresources>
