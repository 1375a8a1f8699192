# The whole program but for its widgets, with no display.

harness = static_library('harness', 'harness.c', include_directories: '..', dependencies: session_dep)

names = [
  'algorithms', 'catalogue', 'desk', 'examples', 'export-form', 'exporting', 'ink', 'lesson-player', 'lessons', 'levels', 'line-session',
  'marking', 'opening',
  'predicting', 'presenting', 'program-session', 'recovery', 'saving', 'setter',
  'sphinx-session', 'sphinx-tiles', 'taquin-picture',
  'taquin-session', 'track-editing', 'track-session', 'trees', 'workspace',
]

# The functions for which a test has stand-ins of its own.
stand_ins = {
  'export-form': ['tsr_job_report'],
  'program-session': ['g_get_monotonic_time'],
  'taquin-picture': ['tsr_dialogs_choose_picture', 'tsr_dialogs_get_window'],
  'taquin-session': ['g_get_monotonic_time'],
  'track-editing': ['g_get_monotonic_time'],
  'track-session': ['g_get_monotonic_time', 'tsr_job_take_status'],
}

# Two folders down, like the program itself, so that they find the same uninstalled schema.
foreach name : names
  wraps = []
  foreach function : ['g_task_run_in_thread'] + stand_ins.get(name, [])
    wraps += '-Wl,--wrap=' + function
  endforeach
  needs = name == 'taquin-picture' ? [testing_dep, app_dep] : testing_dep
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: harness, link_args: wraps, dependencies: needs),
    depends: compiled_schema,
    suite: 'session',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
