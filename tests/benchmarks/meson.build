bench_dep = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: glib),
  dependencies: glib,
)
