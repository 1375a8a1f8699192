# One file for each format that a sheet can be written in.

export_sources = files(
  'tsr-cairo-output.c',
  'tsr-csv-writer.c',
  'tsr-exporter.c',
  'tsr-pdf.c',
  'tsr-png.c',
  'tsr-svg.c',
  'tsr-xlsx.c',
)

export_needs = [render_dep, dependency('xlsxwriter')]

export_dep = declare_dependency(
  link_with: static_library('tsr-export', export_sources, dependencies: export_needs),
  include_directories: include_directories('.'),
  dependencies: export_needs,
)
