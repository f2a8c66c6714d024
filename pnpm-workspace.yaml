packages:
  - packages/*
  - apps/*
  - benchmarks

# Each of these ships its binary in a platform package, so none needs its install script.
allowBuilds:
  "@bufbuild/buf": false
  esbuild: false

minimumReleaseAge: 0
