test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc', # or leaked objects go unseen
  # A folder that is not there. GIO leaks a module of the system's whenever its cache of them is out of date.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANG': 'C.UTF-8',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:report_objects=1:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'TSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'races.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'TESSERA': tessera.full_path(),
  'TESSERA_CLI': tessera_cli.full_path(),
})

subdir('monkey')

testing = [static_library('testing', 'testing.c', dependencies: session_dep)]
# Always declared, so that the linter knows how to read it.
visible_locks = static_library('visible-locks', 'visible-locks.c', dependencies: model_dep, build_by_default: false)
wrapped_locks = []
if get_option('b_sanitize') == 'thread'
  testing += visible_locks
  foreach name : ['mutex_lock', 'mutex_trylock', 'mutex_unlock', 'once_init_enter', 'once_init_leave']
    wrapped_locks += '-Wl,--wrap=g_' + name
  endforeach
endif

testing_dep = declare_dependency(
  link_whole: testing,
  dependencies: session_dep,
  link_args: wrapped_locks,
  include_directories: include_directories('.'),
)

c_tests = {
  'model': [
    '4004', 'assignment', 'basic', 'debugger', 'document', 'drafts', 'file', 'forms', 'kills', 'job', 'lesson', 'line', 'line-topics',
    'printed-pixels', 'progress', 'quiz', 'reader', 'samples', 'sandbox', 'scenes', 'search', 'sphinx', 'sphinx-design', 'sphinx-planted', 'sphinx-play', 'taquin',
    'taquin-forms', 'taquin-lab', 'taquin-large', 'taquin-solver', 'taquin-tables', 'threads', 'track', 'track-editor', 'track-play', 'track-solver',
  ],
  'render': ['canvas', 'palettes', 'figures', 'skills', 'sphinx-figures', 'tables', 'taquin-figures', 'trees', 'worksheets'],
}
foreach suite, names : c_tests
  foreach name : names
    program = executable('test-' + name, suite / 'test-' + name + '.c', dependencies: testing_dep)
    priority = name == 'taquin-solver' ? 1 : 0 # slow, so it must not start last
    test(name, program, suite: suite, env: test_env, protocol: 'tap', priority: priority, timeout: 300)
  endforeach
endforeach

subdir('session')
subdir('bench')
subdir('fuzz')

# The rest run the real programs. Debian's Python modules are only for its own interpreter.
python = import('python').find_installation(
  import('fs').exists('/usr/bin/python3') ? '/usr/bin/python3' : 'python3',
  modules: ['gi', 'openpyxl', 'PIL', 'selenium', 'tap'],
  required: get_option('program_tests'),
)
ready = python.found()
foreach tool : [
  'Xorg', 'Xvfb', 'appstreamcli', 'bwrap', 'chromedriver', 'dbus-daemon', 'desktop-file-validate', 'gdbus', 'gio', 'import',
  'man', 'openbox', 'pdftoppm', 'pdftotext', 'update-mime-database', 'xclip', 'xdotool', 'xrandr', 'xwininfo',
]
  ready = find_program(tool, required: get_option('program_tests')).found() and ready
endforeach
if not ready
  warning('The tests of the whole programs are left out. build-aux/test installs what they need.')
  subdir_done()
endif

# GTK's own file and print dialogs leak, in a way that no suppression can single out.
stock_dialog_tests = get_option('b_sanitize') == 'none' ? ['assignments', 'stock_dialogs'] : []

python_tests = {
  'cli': [
    'classroom', 'commands', 'copier', 'export', 'files', 'languages', 'marking', 'print', 'program', 'sandbox',
    'search', 'spreadsheets', 'taquin_play',
    'taquin_solve', 'track',
  ],
  'data': ['completion', 'desktop_files', 'help', 'man_pages'],
  'gui': [
    'accessibility', 'desktop', 'line', 'presenting', 'screens', 'sphinx', 'taquin', 'track', 'trees', 'window',
  ] + stock_dialog_tests,
  'monkey': ['monkey'],
  'web': ['homework', 'player'],
}
foreach suite, names : python_tests
  foreach name : names
    test(
      name,
      python,
      args: ['-m', 'tap', 'test_' + name],
      workdir: meson.current_source_dir() / (suite == 'monkey' ? 'gui' : suite),
      depends: [tessera, tessera_cli, monkey, compiled_schema, desktop_files],
      suite: suite,
      env: test_env,
      protocol: 'tap',
      priority: {'gui': 2, 'monkey': 2, 'web': 2, 'cli': 1, 'data': 0}[suite], # the slow ones first
      timeout: 900,
    )
  endforeach
endforeach

benchmark('machines', bench_machines, args: meson.project_source_root() / 'data/examples/program', timeout: 300)
benchmark('sphinx', bench_sphinx, args: meson.project_source_root() / 'data/examples/sphinx')
benchmark('marking', bench_marking, args: tessera_cli, timeout: 300)
benchmark('growth', bench_growth, timeout: 300)
benchmark('latency', bench_latency, timeout: 300)
benchmark(
  'frames',
  python,
  args: [files('bench/on_desktop.py'), bench_frames, files('samples/hard.board')],
  depends: compiled_schema,
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
)
benchmark(
  'goals',
  python,
  args: [files('bench/taquin_goals.py'), tessera_cli],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
)
benchmark(
  'worksheets',
  python,
  args: [files('bench/worksheets.py'), tessera_cli],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
)
benchmark(
  'export',
  python,
  args: [files('bench/export.py'), tessera_cli],
  env: test_env,
  timeout: 600,
)
benchmark('large-taquins', python, args: [files('bench/taquin_large.py'), tessera_cli], env: test_env, timeout: 600)
benchmark('large-tracks', python, args: [files('bench/track_quick.py'), tessera_cli], env: test_env, timeout: 1800)
benchmark('programs', python, args: [files('bench/programs.py'), tessera_cli], env: test_env, timeout: 300)
benchmark(
  'startup',
  python,
  args: [files('bench/startup.py'), bench_first_frame, tessera_cli],
  depends: compiled_schema,
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
)
