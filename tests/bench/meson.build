# Two folders down, like the program itself, so that it finds the same uninstalled schema.
bench_frames = executable('bench-frames', 'frames.c', dependencies: app_dep)
