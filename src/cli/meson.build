# The command line. It needs no display.

cli_sources = files(
  'main.c',
  'tsr-algorithm-option.c',
  'tsr-cli-work.c',
  'tsr-cli.c',
  'tsr-export-command.c',
  'tsr-goal-option.c',
  'tsr-line-commands.c',
  'tsr-mark-command.c',
  'tsr-program-marking.c',
  'tsr-print-command.c',
  'tsr-program-commands.c',
  'tsr-run-commands.c',
  'tsr-same-file.c',
  'tsr-sphinx-commands.c',
  'tsr-taquin-commands.c',
  'tsr-taquin-solving.c',
  'tsr-terminal.c',
  'tsr-track-commands.c',
)

tessera_cli = executable(
  'tessera-cli',
  cli_sources,
  c_pch: pch / 'render.h',
  dependencies: session_dep,
  install: true,
)
