data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'tsr_data')

# The program looks for this copy when it runs from the build folder.
schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

gnome.post_install(glib_compile_schemas: true)
