# One file for each format that a sheet, a run or a lesson can be written in.

web_resources = gnome.compile_resources('web-resources', 'web/web.gresource.xml', source_dir: 'web', c_name: 'tsr_web')

export_sources = files(
  'tsr-animation.c',
  'tsr-cairo-output.c',
  'tsr-csv-writer.c',
  'tsr-exporter.c',
  'tsr-media.c',
  'tsr-pdf.c',
  'tsr-png.c',
  'tsr-slides.c',
  'tsr-snapshot.c',
  'tsr-storyboard.c',
  'tsr-svg-canvas.c',
  'tsr-svg.c',
  'tsr-xlsx.c',
  'web/tsr-drill-recorder.c',
  'web/tsr-homework-page.c',
  'web/tsr-picture-store.c',
  'web/tsr-player-page.c',
  'web/tsr-web-page.c',
)

export_needs = [render_dep, dependency('cgif'), dependency('json-glib-1.0'), dependency('xlsxwriter')]

export_dep = declare_dependency(
  link_with: static_library('tsr-export', export_sources, web_resources, dependencies: export_needs),
  include_directories: include_directories('.'),
  dependencies: export_needs,
)
