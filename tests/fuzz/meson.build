round_trip = static_library(
  'round-trip',
  ['class-work.c', 'round-trip.c'],
  c_args: '-DSAMPLES="@0@"'.format(meson.project_source_root() / 'tests/samples/format-1'),
  dependencies: session_dep,
)

test(
  'findings',
  executable('replay', 'replay.c', link_with: round_trip, dependencies: [session_dep, testing_dep]),
  suite: 'render',
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)

# Only build-aux/fuzz builds this, with clang.
executable(
  'fuzz',
  'fuzz.c',
  link_with: round_trip,
  link_args: '-fsanitize=fuzzer',
  dependencies: session_dep,
  build_by_default: false,
)
