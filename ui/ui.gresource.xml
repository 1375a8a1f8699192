<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>gallery.ui</file>
    <file>goal-window.ui</file>
    <file>help-window.ui</file>
    <file>inspector.ui</file>
    <file>job-bar.ui</file>
    <file>lesson-panel.ui</file>
    <file>line-page.ui</file>
    <file>narration.ui</file>
    <file>page.ui</file>
    <file>program-page.ui</file>
    <file>scene-window.ui</file>
    <file>sphinx-page.ui</file>
    <file>taquin-page.ui</file>
    <file>text-window.ui</file>
    <file>timeline.ui</file>
    <file>track-page.ui</file>
    <file>window-menus.ui</file>
    <file>window.ui</file>
    <file>worksheet-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
