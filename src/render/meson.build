# Pictures and sheets. Cairo and Pango, but no GTK.

render_sources = files(
  'line/tsr-comparison-scene.c',
  'line/tsr-field-scene.c',
  'line/tsr-line-dots.c',
  'line/tsr-line-scene.c',
  'line/tsr-line-sheet.c',
  'line/tsr-panel.c',
  'line/tsr-program-sheet.c',
  'sphinx/tsr-sphinx-scene.c',
  'sphinx/tsr-sphinx-sheet.c',
  'taquin/tsr-review-scene.c',
  'taquin/tsr-score-scene.c',
  'taquin/tsr-taquin-marks.c',
  'taquin/tsr-taquin-scene.c',
  'taquin/tsr-taquin-sheet.c',
  'taquin/tsr-tree-layout.c',
  'taquin/tsr-tree-scene.c',
  'track/tsr-piece-art.c',
  'track/tsr-track-map.c',
  'track/tsr-track-marks.c',
  'track/tsr-track-ports.c',
  'track/tsr-track-scene.c',
  'track/tsr-track-sheet.c',
  'tsr-canvas.c',
  'tsr-export.c',
  'tsr-image.c',
  'tsr-indexed-canvas.c',
  'tsr-pages.c',
  'tsr-palette.c',
  'tsr-scene.c',
  'tsr-screen.c',
  'tsr-sheet.c',
  'tsr-sheets.c',
  'tsr-strips.c',
  'tsr-type.c',
  'tsr-vector-canvas.c',
  'tsr-viewport.c',
)

render_needs = [model_dep, dependency('cairo', version: '>= 1.16'), dependency('pangocairo', version: '>= 1.50')]

render_dep = declare_dependency(
  link_with: static_library('tsr-render', render_sources, dependencies: render_needs),
  include_directories: include_directories('.'),
  dependencies: render_needs,
)
