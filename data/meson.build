data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'tsr_data')

# The program looks for this copy when it runs from the build folder.
schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

# Unlike i18n.merge_file(), this merges again when a catalogue changes.
po_dir = meson.project_source_root() / 'po'
msgfmt = find_program('msgfmt')
catalogues = []
foreach language : import('fs').read(po_dir / 'LINGUAS').split()
  catalogues += files(po_dir / language + '.po')
endforeach

# msgfmt has its own rules for AppStream data. Those for MIME types come with shared-mime-info.
desktop_files = []
foreach file : [
  ['.desktop.in', '.desktop', '--desktop', 'applications'],
  ['.metainfo.xml.in', '.metainfo.xml', '--xml', 'metainfo'],
  ['.mime.xml.in', '.xml', '--xml', 'mime/packages'],
]
  desktop_files += custom_target(
    input: app_id + file[0],
    output: app_id + file[1],
    command: [msgfmt, file[2], '-d', po_dir, '--template', '@INPUT@', '-o', '@OUTPUT@'],
    depend_files: catalogues,
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

install_man('man/tessera.1', 'man/tessera-cli.1')
install_data('tessera-cli.bash', rename: 'tessera-cli', install_dir: datadir / 'bash-completion' / 'completions')

# A machine without one of these tools has no such cache to bring up to date.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
