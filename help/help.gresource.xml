<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/help">
    <file>C/classroom.page</file>
    <file>C/every-tab.page</file>
    <file>C/line.page</file>
    <file>C/program.page</file>
    <file>C/sphinx.page</file>
    <file>C/taquin.page</file>
    <file>C/track.page</file>
  </gresource>
</gresources>
