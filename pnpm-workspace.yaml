packages:
  - apps/*
  - packages/*

# A fresh clone needs no separate install step.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild
