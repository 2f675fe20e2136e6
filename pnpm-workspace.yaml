packages:
  - packages/*
  - apps/*
  - tools/*
engineStrict: true
allowBuilds:
  esbuild: false
