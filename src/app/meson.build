# The window. GTK and libadwaita.

app_sources = files(
  'desk/tsr-desk-window.c',
  'dialogs/tsr-dialogs.c',
  'dialogs/tsr-export-window.c',
  'dialogs/tsr-gallery.c',
  'dialogs/tsr-goal-window.c',
  'dialogs/tsr-paper.c',
  'dialogs/tsr-papers-window.c',
  'dialogs/tsr-picture-chooser.c',
  'dialogs/tsr-printing.c',
  'dialogs/tsr-question-form.c',
  'dialogs/tsr-scene-window.c',
  'dialogs/tsr-text-window.c',
  'help/tsr-help-window.c',
  'help/tsr-mallard.c',
  'help/tsr-shortcuts.c',
  'marking/tsr-mark-table.c',
  'marking/tsr-mark-window.c',
  'widgets/tsr-accessibility.c',
  'widgets/tsr-answer-buttons.c',
  'widgets/tsr-builder.c',
  'widgets/tsr-colours.c',
  'widgets/tsr-figure-view.c',
  'widgets/tsr-inspector.c',
  'widgets/tsr-renderer.c',
  'widgets/tsr-source-editor.c',
  'widgets/tsr-source-marks.c',
  'widgets/tsr-task-list.c',
  'widgets/tsr-thumbnail.c',
  'widgets/tsr-toast.c',
  'widgets/tsr-track-palette.c',
  'widgets/tsr-tree-controls.c',
  'window/tsr-application.c',
  'window/tsr-assignment-panel.c',
  'window/tsr-dialog-actions.c',
  'window/tsr-keyboard.c',
  'window/tsr-late-part.c',
  'window/tsr-menus.c',
  'window/tsr-page.c',
  'window/tsr-recent.c',
  'window/tsr-scene-list.c',
  'window/tsr-screens.c',
  'window/tsr-window.c',
)

app_needs = [
  session_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('gtksourceview-5', version: '>= 5.4'),
]

# Linked whole, because nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: static_library(
    'tsr-app',
    app_sources,
    ui_resources,
    help_resources,
    c_pch: pch / 'app.h',
    dependencies: app_needs,
  ),
  include_directories: include_directories('.'),
  dependencies: app_needs,
)

tessera = executable('tessera', 'main.c', dependencies: app_dep, install: true)
