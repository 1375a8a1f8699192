help_resources = gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'tsr_help')

install_subdir('C', install_dir: datadir / 'help' / 'C' / 'tessera', strip_directory: true)
