<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>examples/menus.ui</file>
    <file>examples/taquin/classic.taquin</file>
    <file>examples/taquin/recording.taquin</file>
    <file>examples/taquin/four-moves.taquin</file>
    <file>examples/taquin/eight.taquin</file>
    <file>examples/taquin/swapped.taquin</file>
    <file>examples/track/two-gaps.board</file>
    <file>examples/track/grand-tour.board</file>
    <file>examples/track/one-straight-short.board</file>
    <file>examples/track/loop.board</file>
    <file>examples/track/black-box.board</file>
    <file>examples/line/first.line</file>
    <file>examples/line/eight-by-five.line</file>
    <file>examples/line/long.line</file>
    <file>examples/line/steep.line</file>
    <file>examples/sphinx/triangle.sphinx</file>
    <file>examples/sphinx/house.sphinx</file>
    <file>examples/sphinx/hexagon.sphinx</file>
    <file>examples/sphinx/window.sphinx</file>
    <file>examples/sphinx/two-parts.sphinx</file>
    <file>examples/sphinx/plank.sphinx</file>
    <file>examples/sphinx/blunt.sphinx</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/apps">
    <file alias="org.tessera.Tessera.svg">icons/org.tessera.Tessera.svg</file>
    <file alias="tessera-taquin-symbolic.svg">icons/tessera-taquin-symbolic.svg</file>
    <file alias="tessera-track-symbolic.svg">icons/tessera-track-symbolic.svg</file>
    <file alias="tessera-line-symbolic.svg">icons/tessera-line-symbolic.svg</file>
    <file alias="tessera-sphinx-symbolic.svg">icons/tessera-sphinx-symbolic.svg</file>
  </gresource>
</gresources>
