# Two folders down, like the program itself, so that it finds the same uninstalled schema.
bench_frames = executable('bench-frames', 'frames.c', dependencies: app_dep)
bench_first_frame = executable('bench-first-frame', 'first-frame.c', dependencies: app_dep)
bench_growth = executable('bench-growth', 'growth.c', dependencies: session_dep)
bench_latency = executable('bench-latency', 'latency.c', dependencies: session_dep)
bench_machines = executable('bench-machines', 'machines.c', dependencies: model_dep)
bench_sphinx = executable('bench-sphinx', 'sphinx.c', dependencies: model_dep)
bench_marking = executable('bench-marking', 'marking.c', dependencies: session_dep)
