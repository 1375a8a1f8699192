# Two folders down, like the program itself, so that it finds the same uninstalled schema.
monkey = executable(
  'monkey',
  ['choosers.c', 'hands.c', 'monkey.c'],
  dependencies: app_dep,
  link_args: [
    '-Wl,--wrap=tsr_dialogs_choose_picture',
    '-Wl,--wrap=gtk_print_operation_run',
  ],
)
test_env.set('TESSERA_MONKEY', monkey.full_path())
