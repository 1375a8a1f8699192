# The window. GTK and libadwaita.

app_sources = files(
  'line/tsr-line-page.c',
  'sphinx/tsr-sphinx-page.c',
  'taquin/tsr-taquin-actions.c',
  'taquin/tsr-taquin-editing.c',
  'taquin/tsr-taquin-page.c',
  'taquin/tsr-taquin-picture.c',
  'taquin/tsr-taquin-playing.c',
  'taquin/tsr-taquin-setup.c',
  'taquin/tsr-taquin-showing.c',
  'taquin/tsr-taquin-solving.c',
  'taquin/tsr-taquin-status.c',
  'track/tsr-track-actions.c',
  'track/tsr-track-blocks.c',
  'track/tsr-track-design.c',
  'track/tsr-track-input.c',
  'track/tsr-track-inquiry.c',
  'track/tsr-track-keys.c',
  'track/tsr-track-levels.c',
  'track/tsr-track-motion.c',
  'track/tsr-track-page.c',
  'track/tsr-track-palette.c',
  'track/tsr-track-records.c',
  'track/tsr-track-showing.c',
  'track/tsr-track-solving.c',
  'track/tsr-track-status.c',
  'tsr-application.c',
  'tsr-dialogs.c',
  'tsr-examples.c',
  'tsr-gallery.c',
  'tsr-help-window.c',
  'tsr-inquiry.c',
  'tsr-inspector.c',
  'tsr-job-bar.c',
  'tsr-keys.c',
  'tsr-page.c',
  'tsr-records.c',
  'tsr-renderer.c',
  'tsr-scene-view.c',
  'tsr-settings.c',
  'tsr-tabs.c',
  'tsr-text-window.c',
  'tsr-timeline.c',
  'tsr-window-actions.c',
  'tsr-window-keys.c',
  'tsr-window-opening.c',
  'tsr-window-printing.c',
  'tsr-window-saving.c',
  'tsr-window.c',
)

app_needs = [
  render_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

# Linked whole, because nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: static_library(
    'tsr-app',
    app_sources,
    ui_resources,
    data_resources,
    help_resources,
    dependencies: app_needs,
  ),
  include_directories: include_directories('.'),
  dependencies: app_needs,
)

tessera = executable('tessera', 'main.c', dependencies: app_dep, install: true)
