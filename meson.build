project(
  'tessera', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.tessera.Tessera'
datadir = get_option('prefix') / get_option('datadir')

if not cc.has_type('__int128')
  error('The exact geometry needs 128-bit integers, which means a 64-bit target.')
endif

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what GLib hands them, and tables leave trailing fields zero.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  # Arm would fuse a * b + c into one rounding, and so draw other pixels at a tie.
  '-ffp-contract=off',
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Tessera"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DPANGO_VERSION_MIN_REQUIRED=PANGO_VERSION_1_50',
  # Pango has no upper bound, because the headers of 1.56 and later do not compile with one.
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DGTK_SOURCE_VERSION_MIN_REQUIRED=GTK_SOURCE_VERSION_5_4',
  '-DGTK_SOURCE_VERSION_MAX_ALLOWED=GTK_SOURCE_VERSION_5_4',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

config = configuration_data()
config.set_quoted('TSR_APP_ID', app_id)
config.set_quoted('TSR_VERSION', meson.project_version())
config.set_quoted('TSR_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('TSR_SCHEMA_DIR', datadir / 'glib-2.0' / 'schemas')
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)
config_include = include_directories('.')

pch = meson.project_source_root() / 'build-aux' / 'pch'

subdir('data')
subdir('help')
subdir('ui')
subdir('src')
subdir('po')
subdir('tests')
