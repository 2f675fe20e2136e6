---
lockfileVersion: '9.0'

importers:

  .:
    configDependencies: {}
    packageManagerDependencies:
      pnpm:
        specifier: 12.31.0
        version: 12.31.0

packages:

  '@pnpm/exe.android-arm64@12.31.0':
    resolution: {integrity: sha512-myc3sYU2sGtWKwjdAGNvrC0WnKivnc7DQATat9uV09EhvHV42u5hzbD6E261g51cTYsLBLlWPi0c6Tk9iRmjfw==}
    cpu: [arm64]
    os: [android]

  '@pnpm/exe.android-x64@12.31.0':
    resolution: {integrity: sha512-wa9e51sHh04Ug2HlLRJLVIPHeVoq0NyLQuti7/9PZGTrVlxZSfMh/z1+x1QXUWuxV44bgPnyvmYL3PL7T+QYpw==}
    cpu: [x64]
    os: [android]

  '@pnpm/exe.darwin-arm64@12.31.0':
    resolution: {integrity: sha512-3lh5EZ3/x7mqcmhMcPeQNesUEP7cshw/xi2hiC7Agsv0MtFXaDuEYXSBafADmVjh04zKNQSbDoM3sLvnujHSiw==}
    cpu: [arm64]
    os: [darwin]

  '@pnpm/exe.darwin-x64@12.31.0':
    resolution: {integrity: sha512-n42JtIdYRR2a+hjSscRH18q0igZPhr5mX8DOyRpRBX48pRwgRftlarqQwZZQ4etadE17+NHJX3rlS77940fWCQ==}
    cpu: [x64]
    os: [darwin]

  '@pnpm/exe.freebsd-x64@12.31.0':
    resolution: {integrity: sha512-7j5KJQBz5rlB4lmHP4IKdd598kUDSzyETEW7pUHMcqHTO5Ofwt461b4S8D0H4p2BNqL9k8PyYGJffl7elb+hZQ==}
    cpu: [x64]
    os: [freebsd]

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    resolution: {integrity: sha512-LNjpKM5x3Nu2LqIHfn1QBD6CssAPcpUeOlnwPW8+hTEl9SXm+X0GIm749YiI4e8ZEKCvUgnkJCtNjA3CRCMAlg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-arm64@12.31.0':
    resolution: {integrity: sha512-zsHXvsTqMDcydOY6DGD4JeNqWJD74IGPk+UodofXCAqBQza1BKnatmJJgoryqP6Mspnc4+cIdGXSlykB4mwbHg==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-loong64@12.31.0':
    resolution: {integrity: sha512-3t6Kf8E0i2BGAfuZrlDhW+ss66MhtCMvS0wN8F50FD/Mj6v/TjoVVnC0NW2XOYvjDDPIGnAcE18nYeHQQqo80w==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-ppc64@12.31.0':
    resolution: {integrity: sha512-vThFJ1mSUaT0XpBKDk4/TPLU2pKI0KBH1psQx755ulvv5kQKBrzHbibSEV9+2FBIsAse/ZUELb5/Hf7sfvdNLQ==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-riscv64@12.31.0':
    resolution: {integrity: sha512-hbwxUdpoAvwvS4hGAXgKeaTZobHvE5UpuaMkuEN58x7hwAN/WgG0vm5kATtvfm0YCP+0lS0xn0u9QHrsyCFYzQ==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-s390x@12.31.0':
    resolution: {integrity: sha512-El49fqB5a4pHQXIf4eX+OzWb7+3ehVbiWBAkLp2eZVr3NDPbacR+2L8sC01nk+iljtypSTzOQcIxapMZuzV2Aw==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-x64-musl@12.31.0':
    resolution: {integrity: sha512-50WiKd0HLE2qx21OzK+l1WBGOxJJlyE7d/Cg++UH6WLxIxptK7RNbHbF7pgz0qXtOtZP5pUKLf/W1CpK3iRlMg==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-x64@12.31.0':
    resolution: {integrity: sha512-FbXjzFxWxRxmNgeD6M6/YIHQuA+z3/hyvlPqCvrfe8aN0vekv+QUp7FrutIwqd2iqhOSuZWQHCTulRdCV/Qz6g==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.netbsd-x64@12.31.0':
    resolution: {integrity: sha512-9ZUyCb9MhLbHXiug3cxupBccda4n8OBFzOEfEe50tC2DUmS6lrfpeznHsi0k5DrNMpW9zuQs46/dGoRnUdl1oQ==}
    cpu: [x64]
    os: [netbsd]

  '@pnpm/exe.win32-arm64@12.31.0':
    resolution: {integrity: sha512-wb17+z33doGg4urel6mlxqF+DeA7nuD05fgtRrXt+zDZeXDkyReEh5t16S4SiKt9bPcixhRO2CcxXkSlvpSkHA==}
    cpu: [arm64]
    os: [win32]

  '@pnpm/exe.win32-x64@12.31.0':
    resolution: {integrity: sha512-Nhj88NukbtfxL4tkH7S050ALVyNWASRIUnWaWccd4QRcDEansWbirYajrm/FeZt+VLz4gmi9lUGNi78wl0vT6Q==}
    cpu: [x64]
    os: [win32]

  pnpm@12.31.0:
    resolution: {integrity: sha512-kM3+6MZe+YIIFSUmk7DKFNFrsVKD+1cp2Cs33DPEb2mg3CU5wMyop/c3paHiCjUdYwYRzggJUE+CTap+NvS50A==}
    engines: {node: '>=18'}
    hasBin: true

snapshots:

  '@pnpm/exe.android-arm64@12.31.0':
    optional: true

  '@pnpm/exe.android-x64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-arm64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-x64@12.31.0':
    optional: true

  '@pnpm/exe.freebsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64@12.31.0':
    optional: true

  '@pnpm/exe.linux-loong64@12.31.0':
    optional: true

  '@pnpm/exe.linux-ppc64@12.31.0':
    optional: true

  '@pnpm/exe.linux-riscv64@12.31.0':
    optional: true

  '@pnpm/exe.linux-s390x@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64@12.31.0':
    optional: true

  '@pnpm/exe.netbsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.win32-arm64@12.31.0':
    optional: true

  '@pnpm/exe.win32-x64@12.31.0':
    optional: true

  pnpm@12.31.0:
    optionalDependencies:
      '@pnpm/exe.android-arm64': 12.31.0
      '@pnpm/exe.android-x64': 12.31.0
      '@pnpm/exe.darwin-arm64': 12.31.0
      '@pnpm/exe.darwin-x64': 12.31.0
      '@pnpm/exe.freebsd-x64': 12.31.0
      '@pnpm/exe.linux-arm64': 12.31.0
      '@pnpm/exe.linux-arm64-musl': 12.31.0
      '@pnpm/exe.linux-loong64': 12.31.0
      '@pnpm/exe.linux-ppc64': 12.31.0
      '@pnpm/exe.linux-riscv64': 12.31.0
      '@pnpm/exe.linux-s390x': 12.31.0
      '@pnpm/exe.linux-x64': 12.31.0
      '@pnpm/exe.linux-x64-musl': 12.31.0
      '@pnpm/exe.netbsd-x64': 12.31.0
      '@pnpm/exe.win32-arm64': 12.31.0
      '@pnpm/exe.win32-x64': 12.31.0

---
lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    devDependencies:
      '@changesets/cli':
        specifier: 3.2.0
        version: 3.2.0
      '@types/node':
        specifier: 26.6.13
        version: 26.6.13
      fast-check:
        specifier: 5.0.1
        version: 5.0.1
      oxlint:
        specifier: 1.101.0
        version: 1.101.0(oxlint-tsgolint@7.1.2003)
      oxlint-tsgolint:
        specifier: 7.1.2003
        version: 7.1.2003
      prettier:
        specifier: 3.10.3
        version: 3.10.3
      turbo:
        specifier: 2.11.19
        version: 2.11.19
      typescript:
        specifier: 7.1.2
        version: 7.1.2
      vite:
        specifier: 8.4.6
        version: 8.4.6(@types/node@26.6.13)(yaml@2.9.1)
      vitest:
        specifier: 5.1.2
        version: 5.1.2(@types/node@26.6.13)(vite@8.4.6(@types/node@26.6.13)(yaml@2.9.1))

  apps/cli:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../../packages/core
      '@tightfit/preprocessing':
        specifier: workspace:*
        version: link:../../packages/preprocessing
      '@tightfit/regression':
        specifier: workspace:*
        version: link:../../packages/regression
      '@tightfit/report':
        specifier: workspace:*
        version: link:../../packages/report
      '@tightfit/tables':
        specifier: workspace:*
        version: link:../../packages/tables
      '@tightfit/variational':
        specifier: workspace:*
        version: link:../../packages/variational
      commander:
        specifier: 15.1.0
        version: 15.1.0
      fastest-levenshtein:
        specifier: 1.0.16
        version: 1.0.16
      workerpool:
        specifier: 10.0.3
        version: 10.0.3

  apps/docs:
    devDependencies:
      '@mdit/plugin-katex':
        specifier: 1.2.1
        version: 1.2.1
      '@tightfit/cli':
        specifier: workspace:*
        version: link:../cli
      '@tightfit/constants':
        specifier: workspace:*
        version: link:../../packages/constants
      '@tightfit/core':
        specifier: workspace:*
        version: link:../../packages/core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../../packages/linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../../packages/penalties
      '@tightfit/preprocessing':
        specifier: workspace:*
        version: link:../../packages/preprocessing
      '@tightfit/regression':
        specifier: workspace:*
        version: link:../../packages/regression
      '@tightfit/report':
        specifier: workspace:*
        version: link:../../packages/report
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../../packages/solvers
      '@tightfit/stochastic':
        specifier: workspace:*
        version: link:../../packages/stochastic
      '@tightfit/tables':
        specifier: workspace:*
        version: link:../../packages/tables
      '@tightfit/variational':
        specifier: workspace:*
        version: link:../../packages/variational
      apache-arrow:
        specifier: 21.2.0
        version: 21.2.0
      arquero:
        specifier: 8.0.3
        version: 8.0.3
      katex:
        specifier: 0.19.15
        version: 0.19.15
      ml-matrix:
        specifier: 6.15.1
        version: 6.15.1
      tightfit:
        specifier: workspace:*
        version: link:../tightfit
      typedoc:
        specifier: 0.28.20
        version: 0.28.20(typescript@6.0.3)
      typedoc-plugin-markdown:
        specifier: 4.14.2
        version: 4.14.2(typedoc@0.28.20(typescript@6.0.3))
      typescript:
        specifier: 6.0.3
        version: 6.0.3
      vitepress:
        specifier: 1.6.4
        version: 1.6.4(@algolia/client-search@5.68.0)(@types/node@26.6.13)(lightningcss@1.33.0)(postcss@8.5.35)(search-insights@2.17.3)(typescript@6.0.3)
      vue:
        specifier: 3.5.49
        version: 3.5.49(typescript@6.0.3)
      vue-tsc:
        specifier: 3.4.6
        version: 3.4.6(typescript@6.0.3)
      workerpool:
        specifier: 10.0.3
        version: 10.0.3

  apps/tightfit:
    dependencies:
      '@tightfit/cli':
        specifier: workspace:*
        version: link:../cli
      '@tightfit/constants':
        specifier: workspace:*
        version: link:../../packages/constants
      '@tightfit/core':
        specifier: workspace:*
        version: link:../../packages/core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../../packages/linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../../packages/penalties
      '@tightfit/preprocessing':
        specifier: workspace:*
        version: link:../../packages/preprocessing
      '@tightfit/regression':
        specifier: workspace:*
        version: link:../../packages/regression
      '@tightfit/report':
        specifier: workspace:*
        version: link:../../packages/report
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../../packages/solvers
      '@tightfit/stochastic':
        specifier: workspace:*
        version: link:../../packages/stochastic
      '@tightfit/tables':
        specifier: workspace:*
        version: link:../../packages/tables
      '@tightfit/variational':
        specifier: workspace:*
        version: link:../../packages/variational
    devDependencies:
      apache-arrow:
        specifier: 21.2.0
        version: 21.2.0
      arquero:
        specifier: 8.0.3
        version: 8.0.3

  packages/constants:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../penalties
      jstat:
        specifier: 2.0.0
        version: 2.0.0
      ml-matrix:
        specifier: 6.15.1
        version: 6.15.1
    devDependencies:
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../solvers
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing

  packages/core:
    dependencies:
      fastest-levenshtein:
        specifier: 1.0.16
        version: 1.0.16
      pure-rand:
        specifier: 8.4.2
        version: 8.4.2

  packages/linalg:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
    devDependencies:
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing
      assemblyscript:
        specifier: 0.28.21
        version: 0.28.21
      ml-matrix:
        specifier: 6.15.1
        version: 6.15.1

  packages/penalties:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../linalg
    devDependencies:
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing

  packages/preprocessing:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../penalties
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../solvers
      '@tightfit/tables':
        specifier: workspace:*
        version: link:../tables

  packages/regression:
    dependencies:
      '@tightfit/constants':
        specifier: workspace:*
        version: link:../constants
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../penalties
      '@tightfit/preprocessing':
        specifier: workspace:*
        version: link:../preprocessing
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../solvers
      '@tightfit/stochastic':
        specifier: workspace:*
        version: link:../stochastic
      '@tightfit/tables':
        specifier: workspace:*
        version: link:../tables
      '@tightfit/variational':
        specifier: workspace:*
        version: link:../variational
      zod:
        specifier: 4.7.3
        version: 4.7.3
    devDependencies:
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing

  packages/report:
    dependencies:
      '@observablehq/plot':
        specifier: 0.6.19
        version: 0.6.19
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/regression':
        specifier: workspace:*
        version: link:../regression
      '@tightfit/stochastic':
        specifier: workspace:*
        version: link:../stochastic
      '@tightfit/variational':
        specifier: workspace:*
        version: link:../variational
      fast-string-width:
        specifier: 3.0.2
        version: 3.0.2
      linkedom:
        specifier: 0.18.15
        version: 0.18.15

  packages/solvers:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../penalties
    devDependencies:
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing

  packages/stochastic:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../penalties
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../solvers
      '@tightfit/variational':
        specifier: workspace:*
        version: link:../variational
      jstat:
        specifier: 2.0.0
        version: 2.0.0
      ml-matrix:
        specifier: 6.15.1
        version: 6.15.1
    devDependencies:
      '@tightfit/constants':
        specifier: workspace:*
        version: link:../constants
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing

  packages/tables:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@uwdata/flechette':
        specifier: 2.8.1
        version: 2.8.1
      '@zip.js/zip.js':
        specifier: 2.49.0
        version: 2.49.0
      crc-32:
        specifier: 1.2.2
        version: 1.2.2
      file-type:
        specifier: 22.4.0
        version: 22.4.0(supports-color@7.2.0)
      hyparquet:
        specifier: 1.35.6
        version: 1.35.6
      hyparquet-compressors:
        specifier: 1.1.6
        version: 1.1.6
      npyjs:
        specifier: 1.2.0
        version: 1.2.0
      numfmt:
        specifier: 4.2.0
        version: 4.2.0
      pako:
        specifier: 3.0.3
        version: 3.0.3
      papaparse:
        specifier: 5.7.2
        version: 5.7.2
      saxen:
        specifier: 11.2.0
        version: 11.2.0
    devDependencies:
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing
      '@types/papaparse':
        specifier: 5.5.3
        version: 5.5.3
      apache-arrow:
        specifier: 21.2.0
        version: 21.2.0
      arquero:
        specifier: 8.0.3
        version: 8.0.3
      fflate:
        specifier: 0.8.4
        version: 0.8.4
      hyparquet-writer:
        specifier: 0.17.0
        version: 0.17.0
      write-excel-file:
        specifier: 4.1.23
        version: 4.1.23(bare-buffer@3.7.5)

  packages/variational:
    dependencies:
      '@tightfit/core':
        specifier: workspace:*
        version: link:../core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../penalties
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../solvers
    devDependencies:
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../../tools/testing

  tools/bench:
    dependencies:
      '@tightfit/browser':
        specifier: workspace:*
        version: link:../browser
      '@tightfit/constants':
        specifier: workspace:*
        version: link:../../packages/constants
      '@tightfit/core':
        specifier: workspace:*
        version: link:../../packages/core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../../packages/linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../../packages/penalties
      '@tightfit/regression':
        specifier: workspace:*
        version: link:../../packages/regression
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../../packages/solvers
      '@tightfit/stochastic':
        specifier: workspace:*
        version: link:../../packages/stochastic
      '@tightfit/tables':
        specifier: workspace:*
        version: link:../../packages/tables
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../testing
      '@tightfit/variational':
        specifier: workspace:*
        version: link:../../packages/variational

  tools/browser:
    dependencies:
      playwright-core:
        specifier: 1.66.1
        version: 1.66.1
      vite:
        specifier: 8.4.6
        version: 8.4.6(@types/node@26.6.13)(yaml@2.9.1)
      which:
        specifier: 7.0.0
        version: 7.0.0
    devDependencies:
      '@tightfit/cli':
        specifier: workspace:*
        version: link:../../apps/cli
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../testing
      '@types/which':
        specifier: 3.0.4
        version: 3.0.4
      linkedom:
        specifier: 0.18.15
        version: 0.18.15
      puppeteer-core:
        specifier: 26.3.0
        version: 26.3.0
      tightfit:
        specifier: workspace:*
        version: link:../../apps/tightfit
      write-excel-file:
        specifier: 4.1.23
        version: 4.1.23(bare-buffer@3.7.5)

  tools/packaging:
    devDependencies:
      '@arethetypeswrong/cli':
        specifier: 0.18.6
        version: 0.18.6
      publint:
        specifier: 0.3.25
        version: 0.3.25

  tools/stress:
    dependencies:
      '@tightfit/bench':
        specifier: workspace:*
        version: link:../bench
      '@tightfit/core':
        specifier: workspace:*
        version: link:../../packages/core
      '@tightfit/linalg':
        specifier: workspace:*
        version: link:../../packages/linalg
      '@tightfit/penalties':
        specifier: workspace:*
        version: link:../../packages/penalties
      '@tightfit/regression':
        specifier: workspace:*
        version: link:../../packages/regression
      '@tightfit/solvers':
        specifier: workspace:*
        version: link:../../packages/solvers
      '@tightfit/testing':
        specifier: workspace:*
        version: link:../testing
      ml-matrix:
        specifier: 6.15.1
        version: 6.15.1

  tools/testing:
    dependencies:
      fast-check:
        specifier: 5.0.1
        version: 5.0.1

packages:

  '@algolia/abtesting@1.34.0':
    resolution: {integrity: sha512-WAYJ70l3zp5G/GOcvQIMcCehLrFmMP6v3D2lbf+Ha28ZfWw/c9CwovW8HHiS3dSdEbTVRwNmkB+ZJzqEvAWkNA==}
    engines: {node: '>= 14.0.0'}

  '@algolia/autocomplete-core@1.17.7':
    resolution: {integrity: sha512-BjiPOW6ks90UKl7TwMv7oNQMnzU+t/wk9mgIDi6b1tXpUek7MW0lbNOUHpvam9pe3lVCf4xPFT+lK7s+e+fs7Q==}

  '@algolia/autocomplete-plugin-algolia-insights@1.17.7':
    resolution: {integrity: sha512-Jca5Ude6yUOuyzjnz57og7Et3aXjbwCSDf/8onLHSQgw1qW3ALl9mrMWaXb5FmPVkV3EtkD2F/+NkT6VHyPu9A==}
    peerDependencies:
      search-insights: '>= 1 < 3'

  '@algolia/autocomplete-preset-algolia@1.17.7':
    resolution: {integrity: sha512-ggOQ950+nwbWROq2MOCIL71RE0DdQZsceqrg32UqnhDz8FlO9rL8ONHNsI2R1MH0tkgVIDKI/D0sMiUchsFdWA==}
    peerDependencies:
      '@algolia/client-search': '>= 4.9.1 < 6'
      algoliasearch: '>= 4.9.1 < 6'

  '@algolia/autocomplete-shared@1.17.7':
    resolution: {integrity: sha512-o/1Vurr42U/qskRSuhBH+VKxMvkkUVTLU6WZQr+L5lGZZLYWyhdzWjW0iGXY7EkwRTjBqvN2EsR81yCTGV/kmg==}
    peerDependencies:
      '@algolia/client-search': '>= 4.9.1 < 6'
      algoliasearch: '>= 4.9.1 < 6'

  '@algolia/client-abtesting@5.68.0':
    resolution: {integrity: sha512-NeqC+pnImECl5G0pJ4K1Ya61ALl5eBbvBnmn4S3QPUJrmY2VRYlTSYQ0oEw7Z/iuaNi14beRVBcabDe8qzZd+A==}
    engines: {node: '>= 14.0.0'}

  '@algolia/client-analytics@5.68.0':
    resolution: {integrity: sha512-LARj4Xpp4yhsVmIeWvCKLnaGQawrid4xrTDtIPk1HV8pmq3R7U4uwaUuTU5awcaUJ0u7vF23RyV3gxn2om5NzQ==}
    engines: {node: '>= 14.0.0'}

  '@algolia/client-common@5.68.0':
    resolution: {integrity: sha512-VtowrtGGnEG4xRQ/qPvNBmBJBNHq4GIHW4nwWBEylcCiiX5bBfy+Mp38DMYcEeCpW146FUPibGhla1UXRTAZkQ==}
    engines: {node: '>= 14.0.0'}

  '@algolia/client-insights@5.68.0':
    resolution: {integrity: sha512-0GPZBwC/iWFFYXbE22SzIvUMdwYgN6k4aIGQoF6lLlD+m73TnvTDZPEuwgdqsFkAMN+e/3vNsZeuRzGarjHq8Q==}
    engines: {node: '>= 14.0.0'}

  '@algolia/client-personalization@5.68.0':
    resolution: {integrity: sha512-fe1BECr0+jE27mVu24KLsFkF5+WgS2hm1pzyHQiabaSUOiYs7ternWPGFbgnk6e6vND5WJ2LxL8cPPrSCHKvtQ==}
    engines: {node: '>= 14.0.0'}

  '@algolia/client-query-suggestions@5.68.0':
    resolution: {integrity: sha512-tt4YBB9MgqHSfYiID6Baxa51f50iQNG9ryMdAa6BxCMHA4+s3sgi/KVJM5UeEuF1aubtM3XwhB0lY9zPo9kuVw==}
    engines: {node: '>= 14.0.0'}

  '@algolia/client-search@5.68.0':
    resolution: {integrity: sha512-uJ2kfSIGW2PpWiWpC4qd5n8FUVtWvJRt/GlJD9z3Wz4WLDVA7Xr1wopQgBLDaMRBZZ8jTkrUKj2qbIKEjbsvVA==}
    engines: {node: '>= 14.0.0'}

  '@algolia/ingestion@1.68.0':
    resolution: {integrity: sha512-xPJ2Mfpix7o7JDE3DqM0b1CSNUsugbzAA3Oh9tuWFAZXdczr1J+7+LQ6rmDMBXDtmcnDJ53OoCC0eTo/uApcug==}
    engines: {node: '>= 14.0.0'}

  '@algolia/monitoring@1.68.0':
    resolution: {integrity: sha512-W1XpDAzOa7E7qQkFVf0JGLjW1VzMJgT2N30oB1O47jIvS0kbsW9wYrChW2R9HowIPRJolNFKWW+pQRnsw6Kufg==}
    engines: {node: '>= 14.0.0'}

  '@algolia/recommend@5.68.0':
    resolution: {integrity: sha512-GMDmnPinErpETS1Hfi0/RyM6Cfuh3B+g0VSXV1F5zkVtmML6DVdndIZs3nD8XlSXgsIi4YTu/WCw/Svhw+a6lA==}
    engines: {node: '>= 14.0.0'}

  '@algolia/requester-browser-xhr@5.68.0':
    resolution: {integrity: sha512-X3OgUn/nE/lI6he139mDN3qhTb/o/NB3y5Iw551h2v89AI9NKuFwMq6PB9SlUtpHxCRY/uHW9cVh02BUxetCig==}
    engines: {node: '>= 14.0.0'}

  '@algolia/requester-fetch@5.68.0':
    resolution: {integrity: sha512-5unSrtKT4Nm4eYAOhb0LHIjbIxscQcu/bLwuZXHj1zi3tP3PqGDnCeJK1Es6Xpl5awf/j5EZEU5LxP7aXenIVA==}
    engines: {node: '>= 14.0.0'}

  '@algolia/requester-node-http@5.68.0':
    resolution: {integrity: sha512-snOYQEV3H6J0CRcrIFXwMeDs+KhlCV8zBAW4bcupCE+JpxqaOE6OhGPQP4Q+xUH3sv7Gv5ZfMnJR0bfmmAtgrA==}
    engines: {node: '>= 14.0.0'}

  '@andrewbranch/untar.js@1.0.4':
    resolution: {integrity: sha512-pVXSwPsLuw8IGLo2Di0EaOfsk+ntVvpkk942J/sHYIkwvtKUakEcPh7HBgZ6tuimgzKSEHgCvO4XgQ05DEbwDw==}

  '@arethetypeswrong/cli@0.18.6':
    resolution: {integrity: sha512-ajZVrYLevYHpVv2Hp5NA9H4Q6JfyWqpFPpFXKYw68pTuzhnI5carm3DXFGku1uoVOJhrK8aPWas8ZSYLzGUvcQ==}
    engines: {node: '>=20'}
    hasBin: true

  '@arethetypeswrong/core@0.18.5':
    resolution: {integrity: sha512-9ytjzGwxjm9Uz7I9avfbt5vlQt6uk9uRRESzJjqrznl6WKvI6dwYTo+vJ3U02Wrq/mR3iql/PzhvHhKdJIAjDQ==}
    engines: {node: '>=20'}

  '@babel/helper-string-parser@7.29.20':
    resolution: {integrity: sha512-sPRQqeKNPZPktD7DhGmytVyH0Ay2SSAMww5db18ElaHSYjeQAJU6sDteBQSNRK9lJyOMPReVD5AzsFDAE2vhew==}
    engines: {node: '>=6.9.0'}

  '@babel/helper-validator-identifier@7.29.20':
    resolution: {integrity: sha512-k1kpe/n+l8pQW3pgxjRZQbnesfk1DSQpVV7pQ98VEe0EtK4LD79cFg576z6epzA/5WsKv5Gm866TD2tkH2+kvA==}
    engines: {node: '>=6.9.0'}

  '@babel/parser@7.29.21':
    resolution: {integrity: sha512-PBD4t1z/yythmTKxpfqMBzoILri96GfWiGk/oB9N6D9dRdX+8MRgv7SWuS2JKGMgqzPv8OmCRjQndxa0y9km7Q==}
    engines: {node: '>=6.0.0'}
    hasBin: true

  '@babel/types@7.29.20':
    resolution: {integrity: sha512-Ba/6lOf3owPUZdMZL2e28M8VRCJ9MTC8Kni0sIdTAneihvp+frPRIuVDBMktmpx2Wpk74ZH7OYQ+SZq+KN58Kg==}
    engines: {node: '>=6.9.0'}

  '@borewit/text-codec@1.0.0':
    resolution: {integrity: sha512-pUdMADLizaWPvHsfdzbbOSjVwUoc6giqbMJlqXKNfWL9BlZ6ylKVDtHyb+AexhtlweGIsbobALKvhaBqbcq7fA==}

  '@changesets/apply-release-plan@8.2.0':
    resolution: {integrity: sha512-ZtItaDXkswepcTn4U8smOs66iRvsIzqhTLAe3YmMA7rgmqr2DYsIFk83PZP8mbjGRtDQS8FQLskYwle17VLA7A==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/assemble-release-plan@7.1.0':
    resolution: {integrity: sha512-n76HJimMhHsB2ILp4yom0teNOtBBhU1qu5z/ni0+TdB52Ogkh1i1xnBfGPQv2Kd3b6TrPfvzg1M+Wg8Sdh7AgA==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/changelog-git@1.0.1':
    resolution: {integrity: sha512-FdS99KzRb4fVUCeMcXcIyUCa6wkUHVyIqFEd1joVERZ+dOVHV77Aq4owRKnfb5LDJ1Ank1ZY+9b0qJG6jGHDIg==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/cli@3.2.0':
    resolution: {integrity: sha512-nvhvc22zwAbkKSmI41TWmPRpd749zFxabr8rxl7cV8cUrp5N5d8o+I3QhOR3tjjypweY1QpV0b4Q2FEeqzeAfA==}
    engines: {node: ^22.11 || ^24 || >=26, npm: '>=10.9.0', pnpm: '>=10.0.0', yarn: '>=4.5.2'}
    hasBin: true

  '@changesets/config@4.1.0':
    resolution: {integrity: sha512-uS45o0lR2ZcfTIIzFkYJbcYnftXgBuGMcqAf7oQhw+6MUvKh2BkP/Ohqjm01ewmxuCPAtaPjO1w8blyGqVPeEw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/errors@1.0.0':
    resolution: {integrity: sha512-ElN/mEzn6zmETgjwf5MclCMa9ef59sAR0lfO8VSYIsiRvbC2FbLB/92EoYw10Sl0kGixxHFiJZUSv7dA+YpR8g==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/format@0.1.3':
    resolution: {integrity: sha512-zTZrJbfY81+/MsXsey6i3jQjpApz4PqRQ+nouHGDJhCa5sKCExwR9mZFQ/67lMsqZDNy2G2v3wTbzOmZ56EtaQ==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/get-dependents-graph@3.0.1':
    resolution: {integrity: sha512-aQRU6496Fr+oqs1YuPUvCI8IxLksbsNuPCil6D3KyObYNiDh1TH9vGde3KZw+rfseLEJcmFlx6UsOcxi4ZUx2w==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/git@4.0.2':
    resolution: {integrity: sha512-xvmmbY4+qI3VnbBKbMEUECpiIKN6DL1HSDRQgTpm/yyZIuqDrhktSAWfdFwIitPD5psTZG44tNxNUnebkqjIOw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/parse@1.1.0':
    resolution: {integrity: sha512-1c3Y1Xjw3z+DZrHuzV6qZjZE1GnyWswOkVWzhB0MkyY6s/WZb7HdckmMMvrFXVj0Fx7gwFsPyZDHa1Gsag+2EQ==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/pre@3.0.1':
    resolution: {integrity: sha512-4LXYgB0jPeL/NRLzuDDFW+cTrPmr+9HJM0bV9baRlDvoy5Lt+dTxArg9SMfqeKkWKNMxDNg2RcZI2vw4BJAJLw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/read@1.1.0':
    resolution: {integrity: sha512-kIvkNosIN/qsv63ik9nlL0tr15faYbQFY/qPG73RpOfhvXQ3E/xdqzvtRQXEtNp0G5JW8KOV+1p7M/xT8fFf1A==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/should-skip-package@1.0.1':
    resolution: {integrity: sha512-dWyV0BrdwMYEhUYOa/qqjiXak/G/YKNJJj9bJQXFW9mwar0edWf/IZUmNpFqjKB/lEopbepvrQkXdR6Gx0jgWw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/types@7.1.0':
    resolution: {integrity: sha512-UmpOTft7EIMCJRpLy5oy8rLNXdyhTBMMOaNi5t4B/2zEiluyys3pKc1jBXDE22SXmmwMgKtJ/m2qxgD/w1iJJA==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/write@1.1.1':
    resolution: {integrity: sha512-IZOnD8uQMPUmVSYZcr7wKtZ31xDFuI1ftpAqZ7oHkKmy681jJstugmVqL/mlKU6s4CjC3r3gv2W9go6wancHPA==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@clack/core@1.6.1':
    resolution: {integrity: sha512-/bJEvzXcgWuN0epIL1CEnGArWZFRa4wtLYKwI+yQzt/61sJUA6kpsF+Aj+bRIExVgmPBY5vC7ewMQGjMs+sKUg==}
    engines: {node: '>= 20.12.0'}

  '@clack/prompts@1.9.1':
    resolution: {integrity: sha512-5eV7ldegYWfCsRp0N0Bb0UnK2N8hTZsxb9KfidjIGPHb1Q6boPAV2IIHtytHPltB3DFlmCJ/LtYT6iesjSiaGg==}
    engines: {node: '>= 20.12.0'}

  '@colors/colors@1.5.0':
    resolution: {integrity: sha512-ooWCrlZP11i8GImSjTHYHLkvFDP48nS4+204nGb1RiX/WXYHmJA2III9/e2DWVabCESdW7hBAEzHRqUn9OUVvQ==}
    engines: {node: '>=0.1.90'}

  '@docsearch/css@3.8.2':
    resolution: {integrity: sha512-y05ayQFyUmCXze79+56v/4HpycYF3uFqB78pLPrSV5ZKAlDuIAAJNhaRi8tTdRNXh05yxX/TyNnzD6LwSM89vQ==}

  '@docsearch/js@3.8.2':
    resolution: {integrity: sha512-Q5wY66qHn0SwA7Taa0aDbHiJvaFJLOJyHmooQ7y8hlwwQLQ/5WwCcoX0g7ii04Qi2DJlHsd0XXzJ8Ypw9+9YmQ==}

  '@docsearch/react@3.8.2':
    resolution: {integrity: sha512-xCRrJQlTt8N9GU0DG4ptwHRkfnSnD/YpdeaXe02iKfqs97TkZJv60yE+1eq/tjPcVnTW8dP5qLP7itifFVV5eg==}
    peerDependencies:
      '@types/react': '>= 16.8.0 < 19.0.0'
      react: '>= 16.8.0 < 19.0.0'
      react-dom: '>= 16.8.0 < 19.0.0'
      search-insights: '>= 1 < 3'
    peerDependenciesMeta:
      '@types/react':
        optional: true
      react:
        optional: true
      react-dom:
        optional: true
      search-insights:
        optional: true

  '@esbuild/aix-ppc64@0.21.5':
    resolution: {integrity: sha512-1SDgH6ZSPTlggy1yI6+Dbkiz8xzpHJEVAlF/AM1tHPLsf5STom9rwtjE4hKAF20FfXXNTFqEYXyJNWh1GiZedQ==}
    engines: {node: '>=12'}
    cpu: [ppc64]
    os: [aix]

  '@esbuild/android-arm64@0.21.5':
    resolution: {integrity: sha512-c0uX9VAUBQ7dTDCjq+wdyGLowMdtR/GoC2U5IYk/7D1H1JYC0qseD7+11iMP2mRLN9RcCMRcjC4YMclCzGwS/A==}
    engines: {node: '>=12'}
    cpu: [arm64]
    os: [android]

  '@esbuild/android-arm@0.21.5':
    resolution: {integrity: sha512-vCPvzSjpPHEi1siZdlvAlsPxXl7WbOVUBBAowWug4rJHb68Ox8KualB+1ocNvT5fjv6wpkX6o/iEpbDrf68zcg==}
    engines: {node: '>=12'}
    cpu: [arm]
    os: [android]

  '@esbuild/android-x64@0.21.5':
    resolution: {integrity: sha512-D7aPRUUNHRBwHxzxRvp856rjUHRFW1SdQATKXH2hqA0kAZb1hKmi02OpYRacl0TxIGz/ZmXWlbZgjwWYaCakTA==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [android]

  '@esbuild/darwin-arm64@0.21.5':
    resolution: {integrity: sha512-DwqXqZyuk5AiWWf3UfLiRDJ5EDd49zg6O9wclZ7kUMv2WRFr4HKjXp/5t8JZ11QbQfUS6/cRCKGwYhtNAY88kQ==}
    engines: {node: '>=12'}
    cpu: [arm64]
    os: [darwin]

  '@esbuild/darwin-x64@0.21.5':
    resolution: {integrity: sha512-se/JjF8NlmKVG4kNIuyWMV/22ZaerB+qaSi5MdrXtd6R08kvs2qCN4C09miupktDitvh8jRFflwGFBQcxZRjbw==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [darwin]

  '@esbuild/freebsd-arm64@0.21.5':
    resolution: {integrity: sha512-5JcRxxRDUJLX8JXp/wcBCy3pENnCgBR9bN6JsY4OmhfUtIHe3ZW0mawA7+RDAcMLrMIZaf03NlQiX9DGyB8h4g==}
    engines: {node: '>=12'}
    cpu: [arm64]
    os: [freebsd]

  '@esbuild/freebsd-x64@0.21.5':
    resolution: {integrity: sha512-J95kNBj1zkbMXtHVH29bBriQygMXqoVQOQYA+ISs0/2l3T9/kj42ow2mpqerRBxDJnmkUDCaQT/dfNXWX/ZZCQ==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [freebsd]

  '@esbuild/linux-arm64@0.21.5':
    resolution: {integrity: sha512-ibKvmyYzKsBeX8d8I7MH/TMfWDXBF3db4qM6sy+7re0YXya+K1cem3on9XgdT2EQGMu4hQyZhan7TeQ8XkGp4Q==}
    engines: {node: '>=12'}
    cpu: [arm64]
    os: [linux]

  '@esbuild/linux-arm@0.21.5':
    resolution: {integrity: sha512-bPb5AHZtbeNGjCKVZ9UGqGwo8EUu4cLq68E95A53KlxAPRmUyYv2D6F0uUI65XisGOL1hBP5mTronbgo+0bFcA==}
    engines: {node: '>=12'}
    cpu: [arm]
    os: [linux]

  '@esbuild/linux-ia32@0.21.5':
    resolution: {integrity: sha512-YvjXDqLRqPDl2dvRODYmmhz4rPeVKYvppfGYKSNGdyZkA01046pLWyRKKI3ax8fbJoK5QbxblURkwK/MWY18Tg==}
    engines: {node: '>=12'}
    cpu: [ia32]
    os: [linux]

  '@esbuild/linux-loong64@0.21.5':
    resolution: {integrity: sha512-uHf1BmMG8qEvzdrzAqg2SIG/02+4/DHB6a9Kbya0XDvwDEKCoC8ZRWI5JJvNdUjtciBGFQ5PuBlpEOXQj+JQSg==}
    engines: {node: '>=12'}
    cpu: [loong64]
    os: [linux]

  '@esbuild/linux-mips64el@0.21.5':
    resolution: {integrity: sha512-IajOmO+KJK23bj52dFSNCMsz1QP1DqM6cwLUv3W1QwyxkyIWecfafnI555fvSGqEKwjMXVLokcV5ygHW5b3Jbg==}
    engines: {node: '>=12'}
    cpu: [mips64el]
    os: [linux]

  '@esbuild/linux-ppc64@0.21.5':
    resolution: {integrity: sha512-1hHV/Z4OEfMwpLO8rp7CvlhBDnjsC3CttJXIhBi+5Aj5r+MBvy4egg7wCbe//hSsT+RvDAG7s81tAvpL2XAE4w==}
    engines: {node: '>=12'}
    cpu: [ppc64]
    os: [linux]

  '@esbuild/linux-riscv64@0.21.5':
    resolution: {integrity: sha512-2HdXDMd9GMgTGrPWnJzP2ALSokE/0O5HhTUvWIbD3YdjME8JwvSCnNGBnTThKGEB91OZhzrJ4qIIxk/SBmyDDA==}
    engines: {node: '>=12'}
    cpu: [riscv64]
    os: [linux]

  '@esbuild/linux-s390x@0.21.5':
    resolution: {integrity: sha512-zus5sxzqBJD3eXxwvjN1yQkRepANgxE9lgOW2qLnmr8ikMTphkjgXu1HR01K4FJg8h1kEEDAqDcZQtbrRnB41A==}
    engines: {node: '>=12'}
    cpu: [s390x]
    os: [linux]

  '@esbuild/linux-x64@0.21.5':
    resolution: {integrity: sha512-1rYdTpyv03iycF1+BhzrzQJCdOuAOtaqHTWJZCWvijKD2N5Xu0TtVC8/+1faWqcP9iBCWOmjmhoH94dH82BxPQ==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [linux]

  '@esbuild/netbsd-x64@0.21.5':
    resolution: {integrity: sha512-Woi2MXzXjMULccIwMnLciyZH4nCIMpWQAs049KEeMvOcNADVxo0UBIQPfSmxB3CWKedngg7sWZdLvLczpe0tLg==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [netbsd]

  '@esbuild/openbsd-x64@0.21.5':
    resolution: {integrity: sha512-HLNNw99xsvx12lFBUwoT8EVCsSvRNDVxNpjZ7bPn947b8gJPzeHWyNVhFsaerc0n3TsbOINvRP2byTZ5LKezow==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [openbsd]

  '@esbuild/sunos-x64@0.21.5':
    resolution: {integrity: sha512-6+gjmFpfy0BHU5Tpptkuh8+uw3mnrvgs+dSPQXQOv3ekbordwnzTVEb4qnIvQcYXq6gzkyTnoZ9dZG+D4garKg==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [sunos]

  '@esbuild/win32-arm64@0.21.5':
    resolution: {integrity: sha512-Z0gOTd75VvXqyq7nsl93zwahcTROgqvuAcYDUr+vOv8uHhNSKROyU961kgtCD1e95IqPKSQKH7tBTslnS3tA8A==}
    engines: {node: '>=12'}
    cpu: [arm64]
    os: [win32]

  '@esbuild/win32-ia32@0.21.5':
    resolution: {integrity: sha512-SWXFF1CL2RVNMaVs+BBClwtfZSvDgtL//G/smwAc5oVK/UPu2Gu9tIaRgFmYFFKrmg3SyAjSrElf0TiJ1v8fYA==}
    engines: {node: '>=12'}
    cpu: [ia32]
    os: [win32]

  '@esbuild/win32-x64@0.21.5':
    resolution: {integrity: sha512-tQd/1efJuzPC6rCFwEvLtci/xNFcTZknmXs98FYDfGE4wP9ClFV98nyKrzJKVPMhdDnjzLhdUyMX4PsQAPjwIw==}
    engines: {node: '>=12'}
    cpu: [x64]
    os: [win32]

  '@gerrit0/mini-shiki@3.23.0':
    resolution: {integrity: sha512-bEMORlG0cqdjVyCEuU0cDQbORWX+kYCeo0kV1lbxF5bt4r7SID2l9bqsxJEM0zndaxpOUT7riCyIVEuqq/Ynxg==}

  '@iconify-json/simple-icons@1.2.108':
    resolution: {integrity: sha512-aZDRhPQgRxPI+8DdTVjWl50D6Ui0utcbqgRpppZT7HH5L8qo3YnGMhAA8T7GIPhRPDQx+zfu+fkFeWvq+VtJtw==}

  '@iconify/types@2.0.0':
    resolution: {integrity: sha512-+wluvCrRhXrhyOmRDJ3q8mux9JkKy5SJ/v8ol2tu4FVjyYvtEzkc/3pK15ET6RKg4b4w4BmTk1+gsCUhf21Ykg==}

  '@isaacs/nonrecursive-glob-match@1.2.0':
    resolution: {integrity: sha512-dtyYTFOINBCezVsf0cwf6E8E6D7ItSPXikUDDad5yTnog19DuJyoqYIV4s6Cuz24YzmlxjqItGlLqJ5+qX4kvw==}

  '@jridgewell/resolve-uri@3.1.3':
    resolution: {integrity: sha512-lhTtjtoEArWBjismtfS761S9Hlyn+nIZqOZVYoZ1Xn82PMNMVnk+jj/NhC4fAXGTs7ydONcJiR5vyQBTMDu27g==}
    engines: {node: '>=6.0.0'}

  '@jridgewell/sourcemap-codec@1.6.0':
    resolution: {integrity: sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==}

  '@jridgewell/trace-mapping@0.3.31':
    resolution: {integrity: sha512-zzNR+SdQSDJzc8joaeP8QQoCQr8NuYx2dIIytl1QeBEZHJ9uW6hebsrYgbz8hJwUQao3TWCMtmfV8Nu1twOLAw==}

  '@loaderkit/resolve@1.0.7':
    resolution: {integrity: sha512-+aKYfir2rtx8dJgKEDJvaMKFcLvPhV5Ph0LdRg0GntUvHpa28syhpEKQ4b3ds9JnuuhsiICDnpFfz7uLMrhaiw==}

  '@manypkg/find-root@3.1.0':
    resolution: {integrity: sha512-BcSqCyKhBVZ5YkSzOiheMCV41kqAFptW6xGqYSTjkVTl9XQpr+pqHhwgGCOHQtjDCv7Is6EFyA14Sm5GVbVABA==}
    engines: {node: '>=20.0.0'}

  '@manypkg/get-packages@3.1.0':
    resolution: {integrity: sha512-0TbBVyvPrP7xGYBI/cP8UP+yl/z+HtbTttAD7FMAJgn/kXOTwh5/60TsqP9ZYY710forNfyV0N8P/IE/ujGZJg==}
    engines: {node: '>=20.0.0'}

  '@manypkg/tools@2.1.2':
    resolution: {integrity: sha512-6QEf6yqFbETdwGITKq57aYoPfX/3K8XFNwsAlx0C1M7o8cb79sv1M3w+tWuWvIcSbNqrLF7OD7YpZMVVz335hQ==}
    engines: {node: '>=20.0.0'}

  '@mdit/helper@1.2.1':
    resolution: {integrity: sha512-OS++ECXryTqYD3IQFngmYI5Eag8ZftewAmsFnZ8EqBV+YpoTNVFubb9fFgQDkxdNdDT/oh5wtEzcj1Tu1/BLSQ==}
    engines: {node: '>=22'}
    peerDependencies:
      markdown-it: ^15.0.3
    peerDependenciesMeta:
      markdown-it:
        optional: true

  '@mdit/plugin-katex@1.2.1':
    resolution: {integrity: sha512-cwf5q2O3AMrCo4nzhkb4bhNhIVmuQxtPa1uK4eheykOjwoJf5WtkjvbAeFp/0BGCGeqh+NnbLTe8fwqGovMn7A==}
    engines: {node: '>=22'}
    peerDependencies:
      markdown-it: ^15.0.3
    peerDependenciesMeta:
      markdown-it:
        optional: true

  '@mdit/plugin-tex@1.3.0':
    resolution: {integrity: sha512-M/m0WQkdF4Kl7Ld5hxn6h5t3hSycMgQpgePjh4FCFcJz2Guowly9dW2kRjYly1H97XAun9gA96UpQum7ncAw4w==}
    engines: {node: '>=22'}
    peerDependencies:
      markdown-it: ^15.0.3
    peerDependenciesMeta:
      markdown-it:
        optional: true

  '@observablehq/plot@0.6.19':
    resolution: {integrity: sha512-8Tg8+doIBDKTG6gL9Px7Tws+Tuni+bwjhaJufAKR3V8HFi2dtGQf57fH0UKwOrMYgjmEdX2PP1E4LIi7gyhgYw==}
    engines: {node: '>=12'}

  '@oxc-project/types@0.164.0':
    resolution: {integrity: sha512-1JjEcP70HexWwqyVcprAljkmeuPuX455ayiUrqnbXEt3NeN/N0+qxCkln3Gywccyd625TfmrqY3nwoLyKO6r6g==}

  '@oxlint-tsgolint/darwin-arm64@7.1.2003':
    resolution: {integrity: sha512-61XVSvPyR14NuzES5N9StPHBKP4gJ+wCXnsUyl/nfeDbu+OLovzZy9EFzjODIOH6PoShVhS0Uc4lSnjHhUoH1g==}
    cpu: [arm64]
    os: [darwin]

  '@oxlint-tsgolint/darwin-x64@7.1.2003':
    resolution: {integrity: sha512-6ERCFwBGdIH4ZN0cZ3SF6DxAE02Yk2sP62Mai4cJEuBZTWXkxkxEYiq3jRFT/XZ1ra2N+F6KpGeOR+ngNrBs9g==}
    cpu: [x64]
    os: [darwin]

  '@oxlint-tsgolint/linux-arm64@7.1.2003':
    resolution: {integrity: sha512-YNQ428r1PRgYKCDrjgP0qCv8B6BURvksFdz4S3CdjYQVDwtmnMK0YGG1noH20366bQZSyFmN37Y9JcXEF7Lm8w==}
    cpu: [arm64]
    os: [linux]

  '@oxlint-tsgolint/linux-x64@7.1.2003':
    resolution: {integrity: sha512-R95MLaYT5gqgaDJqUvJetHybB07cMiYvDs5rYrt4rs/WSQ8Wfdn9B5Klky0OjFeTtdWYkhQ0zfsrsQ2EN3PLzw==}
    cpu: [x64]
    os: [linux]

  '@oxlint-tsgolint/win32-arm64@7.1.2003':
    resolution: {integrity: sha512-hFtWpnfG9cl3ym6YgySOh5D3N3Y7kAfq6a/Ctry1bQSm1OQTmOd4hoTHpc3CqLOGHasRLhNiVgaJ+hZAWPVJdA==}
    cpu: [arm64]
    os: [win32]

  '@oxlint-tsgolint/win32-x64@7.1.2003':
    resolution: {integrity: sha512-y9VeKy7jeJ4mwKv+Sbp5EIV8AtGx+J8CxVOVt08rn3NtE5kUOaqQklQ+4+QPygfVbY3IJ140YxriIKRcVGDzYA==}
    cpu: [x64]
    os: [win32]

  '@oxlint/binding-android-arm-eabi@1.101.0':
    resolution: {integrity: sha512-bAlsxoZuEjkXF9g4Afo8o8i1vt34rVRk2eS4EssYgyXQxExr1EXHJgS7vdm1ONYQcQbZ23GbI3Ojoq+gihjneg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [android]

  '@oxlint/binding-android-arm64@1.101.0':
    resolution: {integrity: sha512-DSpLGNgsu0H2SOE4NeTtnKEeavj1iPDhT+AH+K212lLA6CUG20arr5q0fWB8rmManEgCfsjt7QuZ32D7tuQj3w==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [android]

  '@oxlint/binding-darwin-arm64@1.101.0':
    resolution: {integrity: sha512-3onEJWvhD3aqJ4/1aHE4PlPXpFBERfshQ5jOXiX0ddbrxhNDF/D1MksR5fZiC73V1+LKyuKit6oCbSOZyrocWg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [darwin]

  '@oxlint/binding-darwin-x64@1.101.0':
    resolution: {integrity: sha512-MBj3GhYG00JzcdLJZC1WjASGvYRHD7Ju4z5DuWYB9WHIgtCwPYxenSc42e+HVsAQ4YBHZQeFsXc18s7C3aK/WA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [darwin]

  '@oxlint/binding-freebsd-x64@1.101.0':
    resolution: {integrity: sha512-OfZ8U0Aw589FXfGjiuAEzHrCvW/6W+pUf6mLYpA/59GcjctK5xDvpl7blyB8B2DVhircVIrGuhxw23vZKrw8iw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [freebsd]

  '@oxlint/binding-linux-arm-gnueabihf@1.101.0':
    resolution: {integrity: sha512-FLfx8Ic6SSXGKu+v0f8eeJ9RD8xy/OWBuhPid5sIEkB7sDc0xOcoVky43UuZVD7AIXaSgGfzdEkD5xLBCzQtmA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [linux]

  '@oxlint/binding-linux-arm-musleabihf@1.101.0':
    resolution: {integrity: sha512-rS/YuI4Mjx5XkSD36yoEUeCQG0ua7MgmK4A83g4H/w4Fvnxu9e1uUYs/mmUTLHppylmhxpwosIh15ZJuK7sJuw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [linux]

  '@oxlint/binding-linux-arm64-gnu@1.101.0':
    resolution: {integrity: sha512-fVm6LhIMIqVzgUYVOaUPkzvv9I2Y8gsabIJSARt85s+TPs0WWyKo7dod6WMlEuZ8/TJcYFVJUFFaV03QdTXy8A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@oxlint/binding-linux-arm64-musl@1.101.0':
    resolution: {integrity: sha512-DK63ftFIurV32e4kPuQtHmBU9iP3q1f1ZlB3yKjaPLvVgH1dYAsnTQbuAJW0yxxIkf9vUGrj7kzqv7hgoDve6Q==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@oxlint/binding-linux-ppc64-gnu@1.101.0':
    resolution: {integrity: sha512-B5j9LILc7v7f1jjhGok3kia9ECRGNfSJIt0s/lZyCvxpnQoQHFla2YpWB/Pu88mqiRZTPzCj4YPuF/RqRPMq7A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@oxlint/binding-linux-riscv64-gnu@1.101.0':
    resolution: {integrity: sha512-kauHv1ttbmYrDNbqgx1NSlqdJCQ0eFkjn+YNtxUWhS2Uk4dMYKt7PWNQVX3wn+/B5rqAw0b8n6ZcfjWvr7bX/A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@oxlint/binding-linux-riscv64-musl@1.101.0':
    resolution: {integrity: sha512-dfUUqDUC7m1Uu5WszWbJzbnGEGG6nlINgBZAhcbZwAOA6Ly5WQslHuTDHZWYhogAX4Q11BKvq+D9stnmOXa8sg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [riscv64]
    os: [linux]
    libc: [musl]

  '@oxlint/binding-linux-s390x-gnu@1.101.0':
    resolution: {integrity: sha512-TUeWxQfUmH1pUXtDCC4d72dS8FPgDp+VWPgbdHakXdYXUn08icjICa8pt19PvKCDGliMYvgFgusbgehh1SbHow==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@oxlint/binding-linux-x64-gnu@1.101.0':
    resolution: {integrity: sha512-bsdszSNqfRtRAFd+p4/1pDscQqqDCqLHeC0MflL8SQzFR7qJs7auuErCJlAlVxuR1sA94VmXUAJt1awI1yYhIQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@oxlint/binding-linux-x64-musl@1.101.0':
    resolution: {integrity: sha512-U86NUmGPhx4t9roN6XRwQaaDWeV4DOf9ZcJabM5UQFw43OBj8XJJ6ZpBL/pAFcl1ndauLPn9IXJ1UX0W+KY4+Q==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@oxlint/binding-openharmony-arm64@1.101.0':
    resolution: {integrity: sha512-+I6dh+MtAGdPSBuewzHnaV7GY+LW7JM6tO43rD2CnEutxYST9YNGuKChlg8ylu8CKbNqeMe+5tdwcLR1QnSw8g==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [openharmony]

  '@oxlint/binding-win32-arm64-msvc@1.101.0':
    resolution: {integrity: sha512-HL81mI10/rLKnl9/7amXkP/VeMuYT4wlRCAXoeWRF4GrytAAS0LuYDyiz3ESvmNzo+g58jQ8dN5Cy+8DMmXgBQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [win32]

  '@oxlint/binding-win32-ia32-msvc@1.101.0':
    resolution: {integrity: sha512-O51lXVFo5FlI6r2OocTkcVFc+V9eXKxKnnelDhnoV2rwqQ3fQRNLAvx7DT9eeJwxvXZ5rcko6l/KG3DBma+K3A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [ia32]
    os: [win32]

  '@oxlint/binding-win32-x64-msvc@1.101.0':
    resolution: {integrity: sha512-Rfy1cKu0F4wHNbTYlo4ugRbV5LIGDOzJ33ZM6tDvdYVU7ARJNi1/STkwk63idV4KOepxZWDlNIerKnJ7yewUfA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [win32]

  '@pnpm/deps.graph-sequencer@1100.0.1':
    resolution: {integrity: sha512-pOr5+q1fLYKwFN3LAJuGZEnfXDcQ73zqgDHMtGy+K+uIoUqyY+6MeDCWFwfu+4EFuq76I5EPFofoNAI+Bmmq4A==}
    engines: {node: '>=22.13'}

  '@publint/pack@0.1.7':
    resolution: {integrity: sha512-4EDEmvxWtgsCnnVeBvtFIFZtUhPPt1+bA9JrSwU4Sa//6oKtzCSlGGXYJr44OD9aGISymbieJ4mCKHUygUDU+g==}
    engines: {node: '>=18'}

  '@puppeteer/browsers@3.3.3':
    resolution: {integrity: sha512-Spnk3z9f0kdpv2MDtrYKLBgfiOHZS8VpoSPUMRtvNSByTR6cwZqNoQkHebwKTfFiKhzYrFJs4TvEnegFjGAf2g==}
    engines: {node: '>=22.12.0'}
    hasBin: true
    peerDependencies:
      proxy-agent: '>=8.0.1'
      yauzl: ^2.10.0 || ^3.4.0
    peerDependenciesMeta:
      proxy-agent:
        optional: true
      yauzl:
        optional: true

  '@rolldown/binding-android-arm-eabi@1.6.0':
    resolution: {integrity: sha512-YMjMgmqf/nk+tzo2uKPmggduG4Ep9PU55Q9neFpo1b22ptLEl0+Ojww4pPh9uFaI7En7ylfX/RUh9WU6RBGq6w==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [android]

  '@rolldown/binding-android-arm64@1.6.0':
    resolution: {integrity: sha512-Arp/Q73KCgnKzor/mYxJe7+Ev3d6aO+hdkK18DdILNRANJ+13MuE5GW6b1msPa56Glselr+WIIMIgvWswbGuMg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [android]

  '@rolldown/binding-darwin-arm64@1.6.0':
    resolution: {integrity: sha512-kUcrlr6013TFzjkM4tcZfPFRERTn2RsGgrOjdxCCPrp1Qnx1DXN3fwAQDAtfO7i2KzpzcnVc90YSeI3/8KHGhQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [darwin]

  '@rolldown/binding-darwin-x64@1.6.0':
    resolution: {integrity: sha512-3yNPT2FTwiEBdkevHdXKtP8a0Q6voIUrSQFPEoljKSPJYEUZybGKkWM1sOxbkpC7MxGKEfx7QjIZN0Fjd1KQWA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [darwin]

  '@rolldown/binding-freebsd-x64@1.6.0':
    resolution: {integrity: sha512-76kz89+iJAc5BsCB9/l1+uD0/OcTAEs2sfYD5chqZzYI8Ndpt8omRYrh5PkXfx7ZGtdLj/0QAPOSvMEKiTnVYA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [freebsd]

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    resolution: {integrity: sha512-8cKhSRoBx+lZlsSC2wLmxFYRZTdhFL9i2nbmX7X87yV3q0684LJuV/BGLXfegeLq5UDY4I4aaEiMkx3hRaZhlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [linux]

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    resolution: {integrity: sha512-UqQU5+Sb1Pz69Owl0aOWPFy0d1n3HAKM5aVATw2nH3IpoZkfMi96p5vJRtjJxEPfPRaA3v5Kdku1ExbeM7lG0A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    resolution: {integrity: sha512-i1FzHA/zY03Ri01exOVOjfDEGn2agbJFWcVjUdr13dGHfoLk6L4O/sN/3eyBBhtFJkPamKYols5Z2fIFk7GonA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    resolution: {integrity: sha512-2Yj9aJhXZUXjg832eLgdqx1MFqsLWLC0285bJOPDk8xywNaDMqUo+hDhglwDA0/sj25U0RzB7wGZBxbHGWKxug==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    resolution: {integrity: sha512-t3ULUwmiMOnCY/g7FlqGJMbjiNZ0L0JcwD9LKQfo+UOVgC2EYStbptS7E0CkyquNAv1RuVISfLgjkLyNo9KIlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    resolution: {integrity: sha512-Y9Re7e4aVfA/lfgVMbbMb9+D2d4kZzqnIz1EpfM38anIuz2fE1TkJt+143oXY7qvOk+lyVBxljBXWaWRdUZlCg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-musl@1.6.0':
    resolution: {integrity: sha512-OxehJv+vK1JmD950aDJ60SdunzRWgXs3CEu0L7TSObEN9KLfK6ivszN2t7U+Yyd5oFK7ltkkfd3IAdio5triJw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-openharmony-arm64@1.6.0':
    resolution: {integrity: sha512-RaxEZO6i52uiwpySyPtHtt+5piyxCGuK+3wKiR79rYpEa8S0/4ckQ4589m8yhRZuRWuZo8JsmfhT/LDF8GbLCA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [openharmony]

  '@rolldown/binding-wasm32-wasi@1.6.0':
    resolution: {integrity: sha512-YNbCfRtylAMEQkflmrQoUXmkmJ1lURu/Fm7SWHw3Pb3ZRhnFiOc4Ma+57/qHGF2tiQfOW/3J7gUk6xHpzw1Maw==}
    engines: {node: ^20.19.0 || ^22.13.0 || >=23.5.0}
    cpu: [wasm32]

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    resolution: {integrity: sha512-8sFFBSzh/1HOH31mK2lvjVKsWB/nWS8SpxV/WmaJEsvhr2xQ4umPknatY2vDVPlq/L8om65dGZyRDlnz5gwD1Q==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [win32]

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    resolution: {integrity: sha512-LQWydeQypYkdXkFeOVqhzvqajAsiVGaUdwOSa4lojwYv17SNCpelIPhLeTiZt3suqe8SEk1toilbAw77g3pRAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [win32]

  '@rolldown/pluginutils@1.1.2':
    resolution: {integrity: sha512-9r1cDtD0TxNBF9lVoW3Xj29xy+K+6581w4SN++wpqCDp+PG7i6hL1iU6H3pxy0ULkApALahn4s8uvN/AsKAIWA==}

  '@rollup/rollup-android-arm-eabi@4.71.1':
    resolution: {integrity: sha512-fjrqCsxCK3mDnavo+hryrEbNpQFq2OzxPdYRPbJMnZ6462VKyv2Y+z8fWh/CZq+ET/vFmluDCRn8qkxt3ZpPUQ==}
    cpu: [arm]
    os: [android]

  '@rollup/rollup-android-arm64@4.71.1':
    resolution: {integrity: sha512-iKhyIycmVFTY0brmT7Ht/LzO4yUQQdKowWI7CXpjGXX4RmD7NpifO158LbEneDuOKVnjXCxbBahuNV/CG+oAdg==}
    cpu: [arm64]
    os: [android]

  '@rollup/rollup-android-x64@4.71.1':
    resolution: {integrity: sha512-73+KsBIRg5Q7C8G88LV4kyj5ZNKBa7iUim2/GwcsH3rCUIlDQSORU9DfPvjx2NZhVB1fQBoTxrVOUigS3jcjiQ==}
    cpu: [x64]
    os: [android]

  '@rollup/rollup-darwin-arm64@4.71.1':
    resolution: {integrity: sha512-FHyAoBKingANmbD/b0Wjq9MxK4oy3x2j/0ewMthgyG06A44gb7h+BZIVw34hmSvlJdmjxYUWgHfqYSSzw6fqRQ==}
    cpu: [arm64]
    os: [darwin]

  '@rollup/rollup-darwin-x64@4.71.1':
    resolution: {integrity: sha512-wliuy7lnWh/x108qibnsa/5uRLKSFUhglV9AKMl8yHCzTpINbj95QjfJXSzsWhrTQQj8mA82lBRukQazRxv3mA==}
    cpu: [x64]
    os: [darwin]

  '@rollup/rollup-freebsd-arm64@4.71.1':
    resolution: {integrity: sha512-/xJZcBAzP+H60LJ4OjZDvsGUoPsDvGgLsabetXTxyiE7uyPSFEM58A0wCQVIWCBL3093xqQ3WQ+m0tVl4PvdrA==}
    cpu: [arm64]
    os: [freebsd]

  '@rollup/rollup-freebsd-x64@4.71.1':
    resolution: {integrity: sha512-NteDe2ZJQTNr9zGYnHn/RleLshjjlMp0/aaz9T7PTAl3KnDRx42iSXWqRZrDwJds05y9W3XnaqDii8sox/GAVQ==}
    cpu: [x64]
    os: [freebsd]

  '@rollup/rollup-linux-arm-gnueabihf@4.71.1':
    resolution: {integrity: sha512-b3Ac6ceH7MONNLygO0hFACEfm+t4hfquu3Qo9i+Bq34l0Gg1zffBdcut639wx4UhISLnzr+wAN3BmmsWSJcYXw==}
    cpu: [arm]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-arm-musleabihf@4.71.1':
    resolution: {integrity: sha512-ehe7bdOI3lF+t0A1MBfKmfJeB1MsA/+iu7NIGwijFRxfXHD018sfnpTSczhlejfeD5gor40jmgxveBdoaXxL4w==}
    cpu: [arm]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-arm64-gnu@4.71.1':
    resolution: {integrity: sha512-6Iwen4xKerrzWHUwwyxIERx8YiPce3KXD0buLNrhyx+ErEFBXS7B/c3sMA5q6C2LBy+Qh3G7SgN7wbWgN5QiOQ==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-arm64-musl@4.71.1':
    resolution: {integrity: sha512-NA+pAfbiFwYlME7qE/BHKWht7/y3wCxpkwSmiJ5OW2+Ofux2hY0smWbSye42Dby8CggXHIDzghUfcI3cvjtSbg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-loong64-gnu@4.71.1':
    resolution: {integrity: sha512-uJxkfNn9TprNzxdvn1E/0oaYzpAkeu9EfIGK6wsAiZj13Xc0neV3/pyBfGkXfF/Ay+le7qBjfhSMVk/V15X9Xw==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-loong64-musl@4.71.1':
    resolution: {integrity: sha512-Tzs+MKtKCwKcHLw1Sd3iRJxK3Lb2dqjbkhA2BPvTjph/UvRBhUwqOjo3hzLxT7j2gh87f1G72JGP0kD6x4KH6w==}
    cpu: [loong64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-ppc64-gnu@4.71.1':
    resolution: {integrity: sha512-b8RrQWKF917qd6tiViqEiIJcEEKHKEoHhaErAwgCdyifYRmAZLG/FWyYGyTas0h6Q1lrU1OuSXqQLL1AzY544g==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-ppc64-musl@4.71.1':
    resolution: {integrity: sha512-VVndaQZhb1ZSOuh/GeHqyRVJJ+ThYkLfY+drKgOuN6cMo1HTBcbLp5o5QiOXcIA87OpcHqqSLJjhOwKXaDSPVw==}
    cpu: [ppc64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-riscv64-gnu@4.71.1':
    resolution: {integrity: sha512-LehnrnI6x2L3afZPZltECU5TBDLR8SDqJ9HcgC2C9dsdDUZsaQUhcMiihSt0c13NLSmhStgA7ENT/jn1nMG8Kw==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-riscv64-musl@4.71.1':
    resolution: {integrity: sha512-20fj2AMKQkY20lD4aS12UndiHHAoruJLRPzeGWAOjXWC7OAMNpXkC3Q1bX9vc2KaoHY7z9URHY0lahp5PEGBTg==}
    cpu: [riscv64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-s390x-gnu@4.71.1':
    resolution: {integrity: sha512-HyuWTKxamkXkIsl3tubGd+lrxr3popiJ3v96hYBCHLPTbwGymjVD4d/TC5I6K61R9nxX74L92heFu0lub0s6uA==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-x64-gnu@4.71.1':
    resolution: {integrity: sha512-fY3Xg/5OXMbBVGsVkXfHE5qrVeKOFX02+VXhrU0mYXO2583c4cXYaXYpFLuhNFmuXt2xjff074Vwptb3SrojVg==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-x64-musl@4.71.1':
    resolution: {integrity: sha512-XnU6zgMUGg/Wz17ByU7nvBv2ZZ+ckf4dbjlNHf6VoQGOq/B3/w27KOCE9tAHNdnmV79YnfNpxQc1f8bq34k3Ow==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-openbsd-x64@4.71.1':
    resolution: {integrity: sha512-zXNu7ZFZpjvGblDH2urAm9Ued6wgY7lULgJ6iQQXljIuT96MkR7aouORtKhq873VWoNwzEMfIA3l2aD9fKSJPQ==}
    cpu: [x64]
    os: [openbsd]

  '@rollup/rollup-openharmony-arm64@4.71.1':
    resolution: {integrity: sha512-qOCv9tnXy1SMLkojF1h4hLTZB02CorS3mKzN+a7/q5g7iqZBdVTXzlDk/6yPzvJdaMmamRGLnc+O5kx9ulmcPQ==}
    cpu: [arm64]
    os: [openharmony]

  '@rollup/rollup-win32-arm64-msvc@4.71.1':
    resolution: {integrity: sha512-VDXSfAHbFtFCVAUSxktlj5fjQEjoEfyp4+waR1t/AGV71hJrm/EFT2q2GwExhS7MZ7nFljMPZnld/WBTKBXePQ==}
    cpu: [arm64]
    os: [win32]

  '@rollup/rollup-win32-ia32-msvc@4.71.1':
    resolution: {integrity: sha512-auU34+gvKT+xKM3Z82q3wpBgQwVsD+XGKt7A66tuLZ126vcmrEDHEKK8ml3OOTGai9bnuqcg8z2jngv9e9nSHw==}
    cpu: [ia32]
    os: [win32]

  '@rollup/rollup-win32-x64-gnu@4.71.1':
    resolution: {integrity: sha512-1/uH2o6WnCEvlNDy58H1bxR6MCFECfBxKPTenBgnVoG5EhC15xjsRYiDri+lnZXdxLMNJ2pSEDH85tML5S9WAA==}
    cpu: [x64]
    os: [win32]

  '@rollup/rollup-win32-x64-msvc@4.71.1':
    resolution: {integrity: sha512-YYcodNoko0rmfbnCZIy5m9TXIHNy1c5AxtQBANLZqvUQCVY5EmV4rZNQes15IIk/xJg9ISV0FVie4IzdWTOe8Q==}
    cpu: [x64]
    os: [win32]

  '@shikijs/core@2.5.0':
    resolution: {integrity: sha512-uu/8RExTKtavlpH7XqnVYBrfBkUc20ngXiX9NSrBhOVZYv/7XQRKUyhtkeflY5QsxC0GbJThCerruZfsUaSldg==}

  '@shikijs/engine-javascript@2.5.0':
    resolution: {integrity: sha512-VjnOpnQf8WuCEZtNUdjjwGUbtAVKuZkVQ/5cHy/tojVVRIRtlWMYVjyWhxOmIq05AlSOv72z7hRNRGVBgQOl0w==}

  '@shikijs/engine-oniguruma@2.5.0':
    resolution: {integrity: sha512-pGd1wRATzbo/uatrCIILlAdFVKdxImWJGQ5rFiB5VZi2ve5xj3Ax9jny8QvkaV93btQEwR/rSz5ERFpC5mKNIw==}

  '@shikijs/engine-oniguruma@3.23.0':
    resolution: {integrity: sha512-1nWINwKXxKKLqPibT5f4pAFLej9oZzQTsby8942OTlsJzOBZ0MWKiwzMsd+jhzu8YPCHAswGnnN1YtQfirL35g==}

  '@shikijs/langs@2.5.0':
    resolution: {integrity: sha512-Qfrrt5OsNH5R+5tJ/3uYBBZv3SuGmnRPejV9IlIbFH3HTGLDlkqgHymAlzklVmKBjAaVmkPkyikAV/sQ1wSL+w==}

  '@shikijs/langs@3.23.0':
    resolution: {integrity: sha512-2Ep4W3Re5aB1/62RSYQInK9mM3HsLeB91cHqznAJMuylqjzNVAVCMnNWRHFtcNHXsoNRayP9z1qj4Sq3nMqYXg==}

  '@shikijs/themes@2.5.0':
    resolution: {integrity: sha512-wGrk+R8tJnO0VMzmUExHR+QdSaPUl/NKs+a4cQQRWyoc3YFbUzuLEi/KWK1hj+8BfHRKm2jNhhJck1dfstJpiw==}

  '@shikijs/themes@3.23.0':
    resolution: {integrity: sha512-5qySYa1ZgAT18HR/ypENL9cUSGOeI2x+4IvYJu4JgVJdizn6kG4ia5Q1jDEOi7gTbN4RbuYtmHh0W3eccOrjMA==}

  '@shikijs/transformers@2.5.0':
    resolution: {integrity: sha512-SI494W5X60CaUwgi8u4q4m4s3YAFSxln3tzNjOSYqq54wlVgz0/NbbXEb3mdLbqMBztcmS7bVTaEd2w0qMmfeg==}

  '@shikijs/types@2.5.0':
    resolution: {integrity: sha512-ygl5yhxki9ZLNuNpPitBWvcy9fsSKKaRuO4BAlMyagszQidxcpLAr0qiW/q43DtSIDxO6hEbtYLiFZNXO/hdGw==}

  '@shikijs/types@3.23.0':
    resolution: {integrity: sha512-3JZ5HXOZfYjsYSk0yPwBrkupyYSLpAE26Qc0HLghhZNGTZg/SKxXIIgoxOpmmeQP0RRSDJTk1/vPfw9tbw+jSQ==}

  '@shikijs/vscode-textmate@10.1.0':
    resolution: {integrity: sha512-cVBuhDQjBZaNMTwBquYfPydrUP+E3hE6oYGasx8h6ZrODIM7/r+gxLDXdd66oszbrggZHEntdE6j+5gYIVyMWQ==}

  '@sindresorhus/is@4.6.0':
    resolution: {integrity: sha512-t09vSN3MdfsyCHoFcTRCH/iUtG7OJ0CsjzB8cjAmKc/va/kIgeDI/TxsigdncE/4be734m0cvIYwNaV4i2XqAw==}
    engines: {node: '>=10'}

  '@tokenizer/inflate@0.6.1':
    resolution: {integrity: sha512-EuqSyHdOXN61cc5/rsW6uUn1TJZJGZr56jlkUbsLwVJ6uHgvwQyFkYfOCf+zzPFAYjftPk1WeJnEhpLVvzbm1A==}
    engines: {node: '>=18'}

  '@tokenizer/token@1.0.0':
    resolution: {integrity: sha512-Tjk9lFJpKHumVDx+AnOG4JZcdIiD2gbuJxDxaaS+5RJc3uM7vlxrH8UxTMehO1wg6JARkcohRqaECQ3vyw39gw==}

  '@turbo/darwin-64@2.11.19':
    resolution: {integrity: sha512-QYVM/6P6/5xJDK7Tv+MNmfMM9anPaDa2bEQVEZZWRm5w5sOYnmx1jkLnAKZIDPVr7bZrC2Vih6PFBqHwPkTAEA==}
    cpu: [x64]
    os: [darwin]

  '@turbo/darwin-arm64@2.11.19':
    resolution: {integrity: sha512-Dy/ow8uR9wGg6GHBbGeY5Fh2wToooV8FKrfj+a+ImvbN7EL98b8j+uZuy7WYwr6K2qur5sSNr/l1/fUbQwr7Ig==}
    cpu: [arm64]
    os: [darwin]

  '@turbo/linux-64@2.11.19':
    resolution: {integrity: sha512-I2ktJPVtooX95FYGpsnRXsaNhG6vEh9M1qneLQDGEZDolWj+MxHHfr4H2QQaNlJI46TRtj1gRoaaYiPViZYKAA==}
    cpu: [x64]
    os: [android, linux]

  '@turbo/linux-arm64@2.11.19':
    resolution: {integrity: sha512-zl/IjUj6Af0DuAULuQCsOBEpcMOXlgg9KCz9bo/VhvZ8eIpraivsfdWiSwQx42j+pxRjqCmBw0AgSIPOobc9hA==}
    cpu: [arm64]
    os: [android, linux]

  '@turbo/windows-64@2.11.19':
    resolution: {integrity: sha512-AgWwpsa7hk9aKIzmUIAyh8wyYb/xXwO7TARXtZJDSrUgjKgpNi02kA4gWOVq4KDV/LQYDEdbZCdzcoAoiMAYbA==}
    cpu: [x64]
    os: [win32]

  '@turbo/windows-arm64@2.11.19':
    resolution: {integrity: sha512-qsUaYmAkRRk1aIKstiajKw5HJy6V8idqkPDc9/oaXbKguNQoqYjUDh5eT3f16o3r7oWUBUeKQp3xZ8nnJcbowA==}
    cpu: [arm64]
    os: [win32]

  '@types/chai@5.2.3':
    resolution: {integrity: sha512-Mw558oeA9fFbv65/y4mHtXDs9bPnFMZAL/jxdPFUpOHHIXX91mcgEHbS5Lahr+pwZFR8A7GQleRWeI6cGFC2UA==}

  '@types/deep-eql@4.0.2':
    resolution: {integrity: sha512-c9h9dVVMigMPc4bwTvC5dxqtqJZwQPePsWjPlpSOnojbor6pGqdk541lfA7AqFQr5pB1BRdq0juY9db81BwyFw==}

  '@types/estree@1.0.11':
    resolution: {integrity: sha512-YBdNe5JcjYR0sPhJW1QIeRCmI11YhYvaRuGCs9+WCeTTb+Yhb2BE2XMe5/wAqF10FK5g3+q1PDhQABfT7aX0gg==}

  '@types/hast@3.0.5':
    resolution: {integrity: sha512-rp/ezSWaD1m44dPKICGhiskI13nVr7qTloFwDa/IYkhhf5nzwP+zIQcIJh3WIFSBOy/H1PzB40jPjMDksN4F+g==}

  '@types/linkify-it@5.0.0':
    resolution: {integrity: sha512-sVDA58zAw4eWAffKOaQH5/5j3XeayukzDk+ewSsnv3p4yJEZHCCzMDiZM8e0OUrRvmpGZ85jf4yDHkHsgBNr9Q==}

  '@types/markdown-it@14.2.0':
    resolution: {integrity: sha512-NoQ2yGlLWj4wpxMs+TYmRKk3thDrQ97agr7sFqfLsAlvoS8SNQuTrlObhFqG9iugdTtgOE9jpJ6FNM4ZGsa5xQ==}

  '@types/mdast@4.0.4':
    resolution: {integrity: sha512-kGaNbPh1k7AFzgpud/gMdvIm5xuECykRR+JnWKQno9TAXVa6WIVCGTPvYGekIDL4uwCZQSYbUxNBSb1aUo79oA==}

  '@types/mdurl@2.0.0':
    resolution: {integrity: sha512-RGdgjQUZba5p6QEFAVx2OGb8rQDL/cPRG7GiedRzMcJ1tYnUANBncjbSB1NRGwbvjcPeikRABz2nshyPk1bhWg==}

  '@types/node@25.9.14':
    resolution: {integrity: sha512-u2PiCWAhAAgveXhZrVc95P1la4kyWXk2hmk3O+pJroIokBHxe/I21oIxMncSRt9dqz2bXrGcnveXtr/1kIFvbQ==}

  '@types/node@26.6.13':
    resolution: {integrity: sha512-l6qJyZuwPMJlW/5niZzhnH9UW83NRSWXuEz3XsYuIzFVxIHuH0jiAS3MYjqazAndNeIQ8dcynx1RR413UOgn8A==}

  '@types/papaparse@5.5.3':
    resolution: {integrity: sha512-sIPjMQNgLRk4ZaZHRDv89N9h3017DEVqSLqwjbkvh5Jdv+hgotdaT2U/wRSDbNCqWKOFm8pPWYPBJe3UaxV2mQ==}

  '@types/unist@3.0.3':
    resolution: {integrity: sha512-ko/gIFJRv177XgZsZcBwnqJN5x/Gien8qNOn0D5bQU/zAzVf9Zt3BlcUiLqhV9y4ARk0GbT3tnUiPNgnTXzc/Q==}

  '@types/web-bluetooth@0.0.21':
    resolution: {integrity: sha512-oIQLCGWtcFZy2JW77j9k8nHzAOpqMHLQejDA48XXMWH6tjCQHz5RCFz1bzsmROyL6PUm+LLnUiI4BCn221inxA==}

  '@types/which@3.0.4':
    resolution: {integrity: sha512-liyfuo/106JdlgSchJzXEQCVArk0CvevqPote8F8HgWgJ3dRCcTHgJIsLDuee0kxk/mhbInzIZk3QWSZJ8R+2w==}

  '@typescript/typescript-aix-ppc64@7.1.2':
    resolution: {integrity: sha512-YsNgZa+GznqU44qLeZgixR7cwSCJO9WHuI0bf7CtPV8Z1knfzy5kIU/I+P5b4BLtNNLyz6OAbDHLzCFN+jJLpg==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [aix]

  '@typescript/typescript-android-arm64@7.1.2':
    resolution: {integrity: sha512-n2PyVOnlJtU4vqVxi2U3DknIcKjuGwGgXBiOjo3UOmF2isK3a14iZGTeNBjUZSGcmaU2t8OBuEXOtq3oPv5Iqw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [android]

  '@typescript/typescript-darwin-arm64@7.1.2':
    resolution: {integrity: sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [darwin]

  '@typescript/typescript-darwin-x64@7.1.2':
    resolution: {integrity: sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [darwin]

  '@typescript/typescript-freebsd-arm64@7.1.2':
    resolution: {integrity: sha512-HwXqnoIqGZw5Tqkg6rErOfs2LSsvQDJ1+QwoPVVVlS5UI9mUIc0/h+yAO6guvSn4gg9RqfcvxP2kcIIV4CxGGw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [freebsd]

  '@typescript/typescript-freebsd-x64@7.1.2':
    resolution: {integrity: sha512-rrb0b6dPAgqvLCu6/dz7+urwmnikpWlbo7f75GjZTL1yZzM0KTiDH3o+2uKorWW0U2+EoUHnzDxMKKWOFXB/0A==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [freebsd]

  '@typescript/typescript-linux-arm64@7.1.2':
    resolution: {integrity: sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [linux]

  '@typescript/typescript-linux-arm@7.1.2':
    resolution: {integrity: sha512-FyanH4+/SarhqHEKDgTEObfKxoIWAlyMCwU37gAoZY9S3Fz6IOttqXQzL4QWac2hGZglbLw8RWyNiDcU9gGO0Q==}
    engines: {node: '>=16.20.0'}
    cpu: [arm]
    os: [linux]

  '@typescript/typescript-linux-loong64@7.1.2':
    resolution: {integrity: sha512-0KSGwfqibTsLMvWZ7Y7jqZNeGYLpi8ckcbW9Ucm9/nuyIrbo305TcQcpDw0Cr+Mq5+LNnCLyYBjAsqtOb9q13w==}
    engines: {node: '>=16.20.0'}
    cpu: [loong64]
    os: [linux]

  '@typescript/typescript-linux-mips64el@7.1.2':
    resolution: {integrity: sha512-XOOBsphHfdsTli6N7YE7NjkEVimdEABnlM1uebgI7nkmPJfJNjWcx9+y90UnKL/vY6w84XriVtClZySTb4VUTQ==}
    engines: {node: '>=16.20.0'}
    cpu: [mips64el]
    os: [linux]

  '@typescript/typescript-linux-ppc64@7.1.2':
    resolution: {integrity: sha512-39qp4v0NxL4XMmTpFks6IMSgsDmJnXKXCF7X/QQav3saRdETDIqd2CVN+z3zr/h9xywlwSt3/d+Wf7lmcn3Yow==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [linux]

  '@typescript/typescript-linux-riscv64@7.1.2':
    resolution: {integrity: sha512-DLoZiLLG20x0PijSJ6dNzxrrzyTNRSzxg5tJQitP1kUp7noNuaZgVR2LGBnv0/wZQzvTNJZZ1JY5Accsu5GLXQ==}
    engines: {node: '>=16.20.0'}
    cpu: [riscv64]
    os: [linux]

  '@typescript/typescript-linux-s390x@7.1.2':
    resolution: {integrity: sha512-QM2qw0r6ipAknjGP+MAudLz8A6AWOy+Omy0MI7sFGRfP4XqcHOStZLS4IQa24wyfB6IilEo0jBnEcBpmIcRwyQ==}
    engines: {node: '>=16.20.0'}
    cpu: [s390x]
    os: [linux]

  '@typescript/typescript-linux-x64@7.1.2':
    resolution: {integrity: sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [linux]

  '@typescript/typescript-netbsd-arm64@7.1.2':
    resolution: {integrity: sha512-SIdelBM3Ez7gnKRKX7E+G3amRZxOfFOXNBG1+ctQ2o1WwXu1xv9vFUJZMNtEphmAA+X/kn1qMICra3Ere6xnBw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [netbsd]

  '@typescript/typescript-netbsd-x64@7.1.2':
    resolution: {integrity: sha512-2ARc0RcV2C4ZMk5IGY2F7CwxQG109haDqKhW/ipjcqwcpirBA6Hsco80Fd1BEmEsEZZxRCNRsOTYDmry4hmvjg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [netbsd]

  '@typescript/typescript-openbsd-arm64@7.1.2':
    resolution: {integrity: sha512-7jGJg4ONS55EDZ1XM9NjAh8KMzs12d8Z5D9fNmXZCENUV9w9DsbTi6+tuJkZz+duv/2qwG4DN/uAjl/Hjld/mw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [openbsd]

  '@typescript/typescript-openbsd-x64@7.1.2':
    resolution: {integrity: sha512-9eVxgWWbFYKitj1QdWooGuGtkRi9/G0voRkavzDSofnCeKk66fGTRnpl77JoeQvrQURQu2NdbE6W+1giO6Mpnw==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [openbsd]

  '@typescript/typescript-sunos-x64@7.1.2':
    resolution: {integrity: sha512-o38jupUDH8Q+JE1i8CKZU4Qo54LTmpwXec0zajQ9L/hxSR/C/9NRYWa1oTM5KOBIAiPKThx5zCWNs0UNEfIeLg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [sunos]

  '@typescript/typescript-win32-arm64@7.1.2':
    resolution: {integrity: sha512-rX04yghyJ/j+MHeTZ4tF+UEGxJd5ou3vN8/MhEP1HyiGwxDx+di6AWv7jfQppBW5L31d9eIraIgkI64SDwYiFA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [win32]

  '@typescript/typescript-win32-x64@7.1.2':
    resolution: {integrity: sha512-SNVdGaIOq1Ju3DwgbFp6ZgO3mLjR2Glav8VZkTVcfl3yrVVnU5XXKHLHzSNuuQzh/eB72A/+ekqeJ3vr8ofvgQ==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [win32]

  '@ungap/structured-clone@1.4.1':
    resolution: {integrity: sha512-Xbfi8Fb8nlnv2fxnjYiTB2lBaeXxMK6v7n+mQsSAZ6F1I8GA8Bv5j01/rjIPswXU2tRL34ZdWBqMYDpGxPpNcA==}

  '@uwdata/flechette@2.8.1':
    resolution: {integrity: sha512-HhmSXANXwSIGWxZjbom325agKhe0FWNE7pr1JAjtU6UjcXFf8amA48VHCwVgptfyv+ALStZhyCqDrVVvm/nTsw==}

  '@uwdata/wk-geojson@0.0.1':
    resolution: {integrity: sha512-4RpnKbdrphwzP+BwgzuGRqA/s03oT1rzHAKdU43Ozn8J1BCTwS+2iAGQ7YQAnrCkCi213WtQ7VYaFjVtvZotPQ==}

  '@vitejs/plugin-vue@5.2.4':
    resolution: {integrity: sha512-7Yx/SXSOcQq5HiiV3orevHUFn+pmMB4cgbEkDYgnkUWb0WfeQ/wa2yFv6D5ICiCQOVpjA7vYDXrC7AGO8yjDHA==}
    engines: {node: ^18.0.0 || >=20.0.0}
    peerDependencies:
      vite: ^5.0.0 || ^6.0.0
      vue: ^3.2.25

  '@vitest/mocker@5.1.2':
    resolution: {integrity: sha512-UGc97wUIy0Ji2+9GxzHEJiOhiwkaukgE7VYcUNnjpX3sWnwQ8XogmNXX4WyOukxYgKb8Nh2XFa7KId0ZjpmVhQ==}
    peerDependencies:
      msw: ^2.4.9 || ^3.0.0
      vite: ^6.0.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      msw:
        optional: true
      vite:
        optional: true

  '@vitest/spy@5.1.2':
    resolution: {integrity: sha512-PQl0/3+p9GaY71+MHywN6oyHfLhVDD5kcbm7oNRldA2F0ExMU3S8RQdnpteJ9gFAdK5P6KCgE6LqCpUgy57KzA==}

  '@volar/language-core@2.5.0-alpha.4':
    resolution: {integrity: sha512-pRMUozXlMzKKMlRPC7TG2IfevogdRS6HBkLsXkJeC7A9F48z+WVuFFA3hXtLJ08XUMdDnNS2bR/zaXFj0NZ2dA==}

  '@volar/language-service@2.5.0-alpha.4':
    resolution: {integrity: sha512-YEWRiG5xiUqc15h5P38lByz66d7DNtFgioKwvMlX8ucCi9jLuXPnPMUO7hka/UqEsQlbGzCWms4B1ybZ1KlAAg==}
    peerDependencies:
      typescript: <7
    peerDependenciesMeta:
      typescript:
        optional: true

  '@volar/source-map@2.5.0-alpha.4':
    resolution: {integrity: sha512-y1hOLvxW8KLmYLb8yALXXPDjFf6Sz6Cq/F4t8MYZlccVDTkoOrlgd8coWFCusEdwBfFJHGwOsHKSLdo5w6y/Kw==}

  '@volar/typescript@2.5.0-alpha.4':
    resolution: {integrity: sha512-GtWZNF7bAAHc3DkLbLCvVS3xvSixB2E4x/Nl11Jptqg/MtiuthrMqtsC6fswDxD3BUncp/zzrzaghiw4YDHyXg==}
    peerDependencies:
      typescript: <7
    peerDependenciesMeta:
      typescript:
        optional: true

  '@vue/compiler-core@3.5.49':
    resolution: {integrity: sha512-J41dAuwyX0yCQMtQefvxhAR5Jr+Blt6o2OVIk7ilKq+1eE2knS4MHbc3hOblFIG8Nxky6tkm9DdHXzooJk6diA==}

  '@vue/compiler-dom@3.5.49':
    resolution: {integrity: sha512-yu6wfxHqYtIzbZjDYa2OaWdFIu02Dq3MHC9grs6KWCqQFooIyoUsayaw1/ZxXDSKRO9XHkD5aJN8JZtZrhFJQg==}

  '@vue/compiler-sfc@3.5.49':
    resolution: {integrity: sha512-lyPyvKadTM0xUVX6tZanOi6mluYRp+uh9l7ru6BfkLq433mZC1iMidiOJNGR+hztIBcuTG/MfPSfkYPQGAafAg==}

  '@vue/compiler-ssr@3.5.49':
    resolution: {integrity: sha512-CHKscVttNy2VmTAu7RzC9NF9K71kbFhpm3nTscC9aHF8RJ4Z7kJltTLXWmlJbcPkoqoGyjdmbfhuFY8eAibewg==}

  '@vue/devtools-api@7.7.10':
    resolution: {integrity: sha512-KxtEpUOOpFz/qOGRrAwA36QF7DqIA+FXgCYit9mk9wjbaZt0sXOFz81ElOZtKA4HbWHUdwNjZHBFsFFyp5BZiA==}

  '@vue/devtools-kit@7.7.10':
    resolution: {integrity: sha512-3WNi2Kq4tbpVbmhml7RiphmAt0279oh3fKNeWMQIrltfX8Q91b4i5PL8DtyNKdwmcsGrV4fg+erwWOmD05CLIw==}

  '@vue/devtools-shared@7.7.10':
    resolution: {integrity: sha512-wOPslzB8vTvpxwdaOcR2qAbwmuSP0L+rhpoC6Cf56V3Jip+HWb7PQQXOUPgBNQARpXsbQX/+mvi8kKucmBGRwQ==}

  '@vue/language-core@3.4.6':
    resolution: {integrity: sha512-IpQ9lq5et41hCgB6paxq1pb7D1HC3MRrAf61r+XQLTyZrgEvKbbHnYwxkZGDVpgQhrINbhUr9tQJ8COVxrACCQ==}

  '@vue/reactivity@3.5.49':
    resolution: {integrity: sha512-ySUqRl38T1dd1JcWVnOh+bwsgjoldqGvagZw5BFZQtYWTa5XjNlIPGl4LaJUefqF1+k9g5z33SCUQP4KoTEfyg==}

  '@vue/runtime-core@3.5.49':
    resolution: {integrity: sha512-PUVOn0ZmzGfLr6zfVK+qD8gVDX/Vr55+Y6znTyhGERMac2ArgSn3+v6J+IXGUWH9b7zdZvsmAlbhgPY0hp0SzQ==}

  '@vue/runtime-dom@3.5.49':
    resolution: {integrity: sha512-b02f4zLCXCfixaF2xcP/I7QAFDV+XBdyWjlrqO73RYheQLNstJlN5PYU5TD29dkkbF3UqakWRfFVpEiBRmy4Jg==}

  '@vue/server-renderer@3.5.49':
    resolution: {integrity: sha512-m6AZjZBYd3PZGlzPYqQzpNwANIYMPjqIR9vtlDXi8LuZwcmEnxEnIohjlwDtgSS+TuOKEf3pnYPyIVl3kUP8xw==}

  '@vue/shared@3.5.49':
    resolution: {integrity: sha512-XxgBK8CBq/sUY5Mp7g2HIdYkQMbC4ov3zxIwDMBy6QPU0Qs4YqcamxLL9MBYKbA/NO9bHrQeEkga5Un1SBbRWg==}

  '@vueuse/core@12.8.2':
    resolution: {integrity: sha512-HbvCmZdzAu3VGi/pWYm5Ut+Kd9mn1ZHnn4L5G8kOQTPs/IwIAmJoBrmYk2ckLArgMXZj0AW3n5CAejLUO+PhdQ==}

  '@vueuse/integrations@12.8.2':
    resolution: {integrity: sha512-fbGYivgK5uBTRt7p5F3zy6VrETlV9RtZjBqd1/HxGdjdckBgBM4ugP8LHpjolqTj14TXTxSK1ZfgPbHYyGuH7g==}
    peerDependencies:
      async-validator: ^4
      axios: ^1
      change-case: ^5
      drauu: ^0.4
      focus-trap: ^7
      fuse.js: ^7
      idb-keyval: ^6
      jwt-decode: ^4
      nprogress: ^0.2
      qrcode: ^1.5
      sortablejs: ^1
      universal-cookie: ^7
    peerDependenciesMeta:
      async-validator:
        optional: true
      axios:
        optional: true
      change-case:
        optional: true
      drauu:
        optional: true
      focus-trap:
        optional: true
      fuse.js:
        optional: true
      idb-keyval:
        optional: true
      jwt-decode:
        optional: true
      nprogress:
        optional: true
      qrcode:
        optional: true
      sortablejs:
        optional: true
      universal-cookie:
        optional: true

  '@vueuse/metadata@12.8.2':
    resolution: {integrity: sha512-rAyLGEuoBJ/Il5AmFHiziCPdQzRt88VxR+Y/A/QhJ1EWtWqPBBAxTAFaSkviwEuOEZNtW8pvkPgoCZQ+HxqW1A==}

  '@vueuse/shared@12.8.2':
    resolution: {integrity: sha512-dznP38YzxZoNloI0qpEfpkms8knDtaoQ6Y/sfS0L7Yki4zh40LFHEhur0odJC6xTHG5dxWVPiUWBXn+wCG2s5w==}

  '@zip.js/zip.js@2.49.0':
    resolution: {integrity: sha512-oDdeUf3Eh/sLH5CY1/Qcgfc26u7hN5u6U5dPhoQ3BC5aSdqg6Ht6Vr69ZdNugnu3UM0xFgRVbuBiW+SKl1j5RA==}
    engines: {bun: '>=0.7.0', deno: '>=1.0.0', node: '>=18.0.0'}

  abort-controller@3.0.0:
    resolution: {integrity: sha512-h8lQ8tacZYnR3vNQTgibj+tODHI5/+l06Au2Pcriv/Gmet0eaj4TwWH41sO9wnHDiQsEj19q0drzdWdeAHtweg==}
    engines: {node: '>=6.5'}

  acorn@8.19.2:
    resolution: {integrity: sha512-UlXz1bm+5jr58+6wbIbp2doUeFW8j+aQzLQjdP5o3jymYJ4GzQcYgqEKrMXG+4GSaQ3UB6pF6TmtxQwLmLq6gA==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  algoliasearch@5.68.0:
    resolution: {integrity: sha512-a+yQLFThLYFkd+VWw8q4Itwk0lIKAaKnAstgow2ogWwtOa9JR0qQP4xMD63aln0Mt4TkntveiGZuYR66ycNfzg==}
    engines: {node: '>= 14.0.0'}

  alien-signals@3.2.1:
    resolution: {integrity: sha512-I8FjmltrfnDFoZedi5CG8DghVYNhzb/Ijluz7tCSJH0xpd0484Kowhbb1XDYOxfJpU1p5wnM2X54dA+IfGyD1g==}

  ansi-escapes@7.3.0:
    resolution: {integrity: sha512-BvU8nYgGQBxcmMuEeUEmNTvrMVjJNSH7RgW24vXexN4Ven6qCvy4TntnvlnwnMLTVlcRQQdbRY8NKnaIoeWDNg==}
    engines: {node: '>=18'}

  ansi-regex@5.0.1:
    resolution: {integrity: sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRzyR9z/ZZJMlMWv37qOOb9pdJlMUEKFQ==}
    engines: {node: '>=8'}

  ansi-regex@6.6.0:
    resolution: {integrity: sha512-XZ5apbzreCbXSKwPjJstu8R0zOi247w3XYwWxtwBXgpZrCyc1Ka7p9/xY0A9/diMewmHbEKz+FIraWaEWjlN5g==}
    engines: {node: '>=12'}

  ansi-styles@4.3.0:
    resolution: {integrity: sha512-zbB9rCJAT1rbjiVDb2hqKFHNYLxgtk8NURxZ3IZwD3F6NtxbXZQCnnSi1Lkx+IDohdPlFp222wVALIheZJQSEg==}
    engines: {node: '>=8'}

  ansi-styles@6.2.3:
    resolution: {integrity: sha512-4Dj6M28JB+oAH8kFkTLUo+a2jwOFkuqb3yucU0CANcRRUbxS0cP0nZYCGjcc3BNXwRIsUVmDGgzawme7zvJHvg==}
    engines: {node: '>=12'}

  any-promise@1.3.0:
    resolution: {integrity: sha512-7UvmKalWRt1wgjL1RrGxoSJW/0QZFIegpeGvZG9kjp8vrRu55XTHbwnqq2GpXm9uLbcuhxm3IqX9OB4MZR1b2A==}

  apache-arrow@21.2.0:
    resolution: {integrity: sha512-Hxe6Agq26gQOM954qpzYSllJBPJl+e16U5CkfuMUhLrNba+5nKkttIVlflaovN6oaTratqMGAO8H5u/aNhmHWQ==}
    hasBin: true

  archiver-node@9.0.1:
    resolution: {integrity: sha512-oA70BujuJW5zCzpPUZKLrDpk0Xi26bxHA85JuPENs8pji7Xo2MEYLGR2W7BGrMqJz8VC56Sp8CkaKzpVLk/2kA==}
    engines: {node: '>=20'}

  argparse@2.0.1:
    resolution: {integrity: sha512-8+9WqebbFzpX9OR+Wa6O29asIogeRMzcGtAINdpMHHyAg10f05aSFVBbcEqGf/PXw1EjAZ+q2/bEBg3DvurK3Q==}

  arquero@8.0.3:
    resolution: {integrity: sha512-7YQwe/GPVBUiahaPwEwgvu6VHyuhX0Ut61JZlIJYsAobOH5unLBwTmh43BobhX/N4dW1sb8WyKlQ8GjFq2whzQ==}

  assemblyscript@0.28.21:
    resolution: {integrity: sha512-dlMfJ2Z0RQ+/DkQU4tR1uYulkp+sQkJt6IjjSTwdxs+XGkSfU8jmCihEP7z0Ckg3Wad9X9cmP2uSDeB62vnrnw==}
    engines: {node: '>=20', npm: '>=10'}
    hasBin: true

  assertion-error@2.0.1:
    resolution: {integrity: sha512-Izi8RQcffqCeNVgFigKli1ssklIbpHnCYc6AknXGYoB6grJqyeby7jv12JUQgmTAnIDnbck1uxksT4dzN3PWBA==}
    engines: {node: '>=12'}

  async@3.2.6:
    resolution: {integrity: sha512-htCUDlxyyCLMgaM3xXg0C0LW2xqfuQ6p05pCEIsXuyQ+a1koYKTuBMzRNwmybfLgvJDMd0r1LTn4+E0Ti6C2AA==}

  b4a@1.9.2:
    resolution: {integrity: sha512-Qn80r6D0TYJR9GOFl+SN04mjjUEcpZ5Nq9K+ujWleqg+HG/IvLlxJAJsPLbi2nKoESyXBcRnjkhy9a2SkpGk2A==}
    peerDependencies:
      react-native-b4a: '*'
    peerDependenciesMeta:
      react-native-b4a:
        optional: true

  balanced-match@4.0.4:
    resolution: {integrity: sha512-BLrgEcRTwX2o6gGxGOCNyMvGSp35YofuYzw9h1IMTRmKqttAZZVU67bdb9Pr2vUHA8+j3i2tJfjO6C6+4myGTA==}
    engines: {node: 18 || 20 || >=22}

  bare-buffer@3.7.5:
    resolution: {integrity: sha512-daGXjeWy8D9Uhe4L4yt0EyWfm6Zd3Y2DUXxOuPYK4helEy0jTDE5ELuOKDfEHR7IQYRmoxH/PwRzp4pS0lC5qg==}
    engines: {bare: '>=1.20.0'}

  bare-events@2.10.4:
    resolution: {integrity: sha512-ArRN8mttmIAHq0/cwwQY77BrcAQSA2NIh6RZTAN6PF7yw/BTzTkoZmZHorTAVdHO7mcVDWX+3Yinp9+7qJ1C9Q==}
    peerDependencies:
      bare-abort-controller: '*'
    peerDependenciesMeta:
      bare-abort-controller:
        optional: true

  bare-fs@4.11.0:
    resolution: {integrity: sha512-EWfzCr/3OujU9XohuMCxwYmW6Xs/bwFwHQ+jWDDI8i1k+WHtG5M46nFyr9jNO4FIJi5YsV5vOFeNKMTJWA5E8Q==}
    engines: {bare: '>=1.28.0'}
    peerDependencies:
      bare-buffer: '*'
    peerDependenciesMeta:
      bare-buffer:
        optional: true

  bare-path@3.1.3:
    resolution: {integrity: sha512-8r+FVU/o4zcFmpCDqbqAYhHHbtXPP+cyZKo7DRGRWc7OLlNs4TMaSQEpXL/sIdzyEG0M7RHw4B7xYMGrTc+qrg==}

  bare-stream@2.13.5:
    resolution: {integrity: sha512-4g3JkMVUSXGdmWZrEtd41zp5ovce9hxTmvq9pX8UgwOQpy1CSRM83MUtWLeB6Y2AzPQE8nR1hLLurkFBcG18HQ==}
    peerDependencies:
      bare-abort-controller: '*'
      bare-buffer: '*'
      bare-events: '*'
    peerDependenciesMeta:
      bare-abort-controller:
        optional: true
      bare-buffer:
        optional: true
      bare-events:
        optional: true

  bare-url@2.7.0:
    resolution: {integrity: sha512-48b3W9LRAceBrmsMr5IbSyC1MedLDfhOUOmpnBhCBNCPskfFf+2Ruo0uGn17BxfLTjBavg4bfAOZKRXWRAF1gg==}

  base64-js@1.5.1:
    resolution: {integrity: sha512-AKpaYlHn8t4SVbOHCy+b5+KKgvR4vrsD8vbvrbiQJps7fKDTkjkDry6ji0rUJjC0kzbNePLwzxq8iypo41qeWA==}

  binary-search-bounds@2.0.5:
    resolution: {integrity: sha512-H0ea4Fd3lS1+sTEB2TgcLoK21lLhwEJzlQv3IN47pJS976Gx4zoWe0ak3q+uYh60ppQxg9F16Ri4tS1sfD4+jA==}

  binaryen@131.0.0-nightly.20260721:
    resolution: {integrity: sha512-AAQIkhfbYXh4FBObwBrlO+5L+6Rp6OOMOjh6AdT0M+GLNLyrwKWgtW+EzmizNgx9CWDfTJPfDtKoZi62QESbtg==}
    hasBin: true

  birpc@2.9.0:
    resolution: {integrity: sha512-KrayHS5pBi69Xi9JmvoqrIgYGDkD6mcSe/i6YKi3w5kekCLzrX4+nawcXqrj2tIp50Kw/mT/s3p+GVK0A0sKxw==}

  boolbase@2.0.0:
    resolution: {integrity: sha512-DkVaaQHymRhpYEYo9x1oo7Q7B0Y6KJUsjm3c9eTyFDby4MHLBTwZ6ZDWBel5zrYxj1WsZgC5oLpiz+93MluXeA==}
    engines: {node: '>=20.19.0'}

  brace-expansion@5.1.6:
    resolution: {integrity: sha512-5lEFQ+l0ycwynRkc7f9Cny32Pe2tmBvE2G7qtlXR+bFo270j9N0v5pUDuJQDzbzFPwVjEEijs70FMeAnv4bsSw==}
    engines: {node: 20 || >=22}

  buffer-crc32@1.0.0:
    resolution: {integrity: sha512-Db1SbgBS/fg/392AblrMJk97KggmvYhr4pB5ZIMTWtaivCPMWLkmb7m21cJvpvgK+J3nsU2CmmixNBZx4vFj/w==}
    engines: {node: '>=8.0.0'}

  buffer@6.0.3:
    resolution: {integrity: sha512-FTiCpNxtwiZZHEZbcbTIcZjERVICn9yq/pDFkTl95/AxzD1naBctN7YO68riM/gLSDY7sdrMby8hofADYuuqOA==}

  cac@7.1.1:
    resolution: {integrity: sha512-8zc+h51HxpodKsA7L4PpBNd+9qlrfuUcyUDE5a793BJfN4NZgwk7v9NmrY3ptZ+Sk0+ToigxSzkb47AsEgyizw==}
    engines: {node: '>=20.19.0'}

  ccount@2.0.1:
    resolution: {integrity: sha512-eyrF0jiFpY+3drT6383f1qhkbGsLSifNAjA61IUjZjmLCWjItY6LB9ft9YhoDgwfmclB2zhu51Lc7+95b8NRAg==}

  chai@6.3.0:
    resolution: {integrity: sha512-XWAtwJ6OHO+tj0EKCs0Y2UamnyOxseZWltU4x2U2wh8g4AigdjwvtUjvLP2tqkA/avxHEtzxNaqGq/YGNwckKg==}
    engines: {node: '>=18'}

  chalk@4.1.2:
    resolution: {integrity: sha512-oKnbhFyRIXpUuez8iBMmyEa4nbj4IOQyuhc/wy9kY7/WVPcwIO9VA668Pu8RkO7+0G76SLROeyw9CpQ061i4mA==}
    engines: {node: '>=10'}

  chalk@5.6.2:
    resolution: {integrity: sha512-7NzBL0rN6fMUW+f7A6Io4h40qQlG+xGmtMxfbnH/K7TAtt8JQWVQK+6g0UXKMeVJoyV5EkkNsErQ8pVD3bLHbA==}
    engines: {node: ^12.17.0 || ^14.13 || >=16.0.0}

  char-regex@1.0.2:
    resolution: {integrity: sha512-kWWXztvZ5SBQV+eRgKFeh8q5sLuZY2+8WUIzlxWVTg+oGwY14qylx1KbKzHd8P6ZYkAg0xyIDU9JMHhyJMZ1jw==}
    engines: {node: '>=10'}

  character-entities-html4@2.1.0:
    resolution: {integrity: sha512-1v7fgQRj6hnSwFpq1Eu0ynr/CDEw0rXo2B61qXrLNdHZmPKgb7fqS1a2JwF0rISo9q77jDI8VMEHoApn8qDoZA==}

  character-entities-legacy@3.0.0:
    resolution: {integrity: sha512-RpPp0asT/6ufRm//AJVwpViZbGM/MkjQFxJccQRHmISF/22NBtsHqAWmL+/pmkPWoIUJdWyeVleTl1wydHATVQ==}

  chromium-bidi@157.0.8090-0:
    resolution: {integrity: sha512-KJw7IQgqXwxpJgJlEIPg5mr2ZoqA+jkTRtc5EABI7sUJ3bu3cpI7NuEBoj4Gn1AsF78CaT9So5WQWspK3/wYag==}
    engines: {node: '>=20.19.0 <22.0.0 || >=22.12.0'}
    peerDependencies:
      devtools-protocol: '*'

  cjs-module-lexer@1.4.3:
    resolution: {integrity: sha512-9z8TZaGM1pfswYeXrUpzPrkx8UnWYdhJclsiYMm6x/w5+nN+8Tf/LnAgfLGQCm59qAOxU8WwHEq2vNwF6i4j+Q==}

  cli-highlight@2.1.11:
    resolution: {integrity: sha512-9KDcoEVwyUXrjcJNvHD0NFc/hiwe/WPVYIleQh2O1N2Zro5gWJZ/K+3DGn8w8P/F6FxOgzyC5bxDyHIgCSPhGg==}
    engines: {node: '>=8.0.0', npm: '>=5.0.0'}
    hasBin: true

  cli-table3@0.6.5:
    resolution: {integrity: sha512-+W/5efTR7y5HRD7gACw9yQjqMVvEMLBHmboM/kPWam+H+Hmyrgjh6YncVKK122YZkXrLudzTuAukUw9FnMf7IQ==}
    engines: {node: 10.* || >= 12.*}

  cliui@7.0.4:
    resolution: {integrity: sha512-OcRE68cOsVMXp1Yvonl/fzkQOyjLSu/8bhPDfQt0e0/Eb283TKP20Fs2MqoPsr9SwA595rRCA+QMzYc9nBP+JQ==}

  cliui@9.0.1:
    resolution: {integrity: sha512-k7ndgKhwoQveBL+/1tqGJYNz097I7WOvwbmmU2AR5+magtbjPWQTS1C5vzGkBC8Ym8UWRzfKUzUUqFLypY4Q+w==}
    engines: {node: '>=20'}

  color-convert@2.0.1:
    resolution: {integrity: sha512-RRECPsj7iu/xb5oKYcsFHSppFNnsj/52OVTRKb4zP5onXwVF3zVmmToNcOfGC+CRDpfK/U584fMg38ZHCaElKQ==}
    engines: {node: '>=7.0.0'}

  color-name@1.1.4:
    resolution: {integrity: sha512-dOy+3AuW3a2wNbZHIuMZpTcgjGuLU/uBL/ubcZF9OXbDo8ff4O8yVp5Bf0efS8uEoYo5q4Fx7dY9OgQGXgAsQA==}

  comma-separated-tokens@2.0.3:
    resolution: {integrity: sha512-Fu4hJdvzeylCfQPp9SGWidpzrMs7tTrlu6Vb8XGaRGck8QSNZJJp538Wrb60Lax4fPwR64ViY468OIUTbRlGZg==}

  commander@10.0.1:
    resolution: {integrity: sha512-y4Mg2tXshplEbSGzx7amzPwKKOCGuoSRP/CjEdwwk0FOGlUbq6lKuoyDZTNZkmxHdJtp54hdfY/JUrdL7Xfdug==}
    engines: {node: '>=14'}

  commander@15.1.0:
    resolution: {integrity: sha512-cgnQ88TRrWcC7pVq46RzJVRMktu3W2RcbnoidnfBsl1bmDCBwJS/udcIZpKoCrbAYYaCqsz1yZCVIgbIaU3ddQ==}
    engines: {node: '>=22.12.0'}

  commander@7.2.0:
    resolution: {integrity: sha512-QrWXB+ZQSVPmIWIhtEO9H+gwHaMGYiF5ChvoJ+K9ZGHG/sVsa6yiesAD1GC/x46sET00Xlwo1u49RVVVzvcSkw==}
    engines: {node: '>= 10'}

  compress-commons@7.0.1:
    resolution: {integrity: sha512-g0S8KAD8qf4+V//pr3BfB1aBnARLXNz2Gx+jmHU0LEriUuoQUOPOulVquHKTJ8+EAIIO7fhseNDr9wK5Q9FKBQ==}
    engines: {node: '>=18'}

  copy-anything@4.1.5:
    resolution: {integrity: sha512-vePst2VLTSqPglW7Q98VwFpGiGpOHTyXIo81MO5VyLecA5zMbZw/P/V1vmwD1jksa2iJpn/YkDrJ3XhTfzUyhQ==}
    engines: {node: '>=18'}

  crc-32@1.2.2:
    resolution: {integrity: sha512-ROmzCKrTnOwybPcJApAA6WBWij23HVfGVNKqqrZpuyZOHqK2CwHSvpGuyt/UNNvaIjEd8X5IFGp4Mh+Ie1IHJQ==}
    engines: {node: '>=0.8'}
    hasBin: true

  crc32-stream@7.0.1:
    resolution: {integrity: sha512-IBWsY8xznyQrcHn8h4bC8/4ErNke5elzgG8GcqF4RFPw6aHkWWRc7Tgw6upjaTX/CT/yQgqYENkxYsTYN+hW2g==}
    engines: {node: '>=18'}

  cross-fetch@4.1.0:
    resolution: {integrity: sha512-uKm5PU+MHTootlWEY+mZ4vvXoCn4fLQxT9dSc1sXVMSFkINTJVN8cAQROpwcKm8bJ/c7rgZVIBWzH5T78sNZZw==}

  css-select@7.0.0:
    resolution: {integrity: sha512-snmjEVXy+1LnwXdxhYvTMj1d9tOh4HxkA1YmoayVBeeyR2C14Pum7fcxJIm4SswYspVy866eYNwlH6xC3/VH5g==}
    engines: {node: '>=20.19.0'}

  css-what@8.1.0:
    resolution: {integrity: sha512-P7VMq265N8+Qgb8o6dPpyGgq4oPa8kLaLKOadQva5Tk+JwPALXRh9TIqN3U4moxXJIUFrMFbgqg9D54FuWpGgQ==}
    engines: {node: '>=20.19.0'}

  cssomnom@0.1.13:
    resolution: {integrity: sha512-vK9QTnTYcibHYRZACA+IQXonlEkhuEvngdSqKFS3h2ZWMlV83sgbUvLgFFC+sPq7MRCEi9JlYbFHgwTYK2oXUg==}
    engines: {node: '>=20.0.0'}

  csstype@3.2.4:
    resolution: {integrity: sha512-PoKaoPzQapnEoqUSnHx1u6W6ku8CVEgKsnpmmzU3m1nwkidpPBQ8V/Zq2+bWNrsOKoKLwTGdbx6xF7BXP1zLVQ==}

  d3-array@3.2.5:
    resolution: {integrity: sha512-Th8qGXoBalmWsstpkuhmBuTsBQIFqYOJtjlBvNVvBfJ8E3uYusBUwUR8HU20U0qKKQkgCvKyR1YjiozWadk5QA==}
    engines: {node: '>=12'}

  d3-axis@3.0.1:
    resolution: {integrity: sha512-E5QCXfaf/uJZEHHiqoWRq+bQEm2PzoVFv2rDC7CZ3wwI0MjfMW3w83J3ubobG4IJj3lShAI5eiPJhOu/8wHofA==}
    engines: {node: '>=12'}

  d3-brush@3.0.1:
    resolution: {integrity: sha512-L5Glqa/Gb7LU3ndIOMtA5mDzlJ0aXKp5ELP2X09ctWF23jO7+faIUVDbmaIi+D6k3EemXFWn1F3lkfguExoVhA==}
    engines: {node: '>=12'}

  d3-chord@3.0.2:
    resolution: {integrity: sha512-cGmADo5M2PTi3ewJZ2lcE32eURd4JmHtQ5JwRIUcas5L1SXqufG9yPyjWp8fW0gRi7aZi9bgbZPFZO1eyZ+1CQ==}
    engines: {node: '>=12'}

  d3-color@3.1.1:
    resolution: {integrity: sha512-lfab8x0Bj0UO7SNsY8dZSbNIA6ipbkE3X0NG9nqjCu6CfCHZseuDnOSJY7hidKrjpP++i1M2qT+FlAdPKYRilA==}
    engines: {node: '>=12'}

  d3-contour@4.0.3:
    resolution: {integrity: sha512-5DYURc8KwXPOhSUBblU0P9rVcArsSPxPOxsfO0Eud0s28oU0sB2e80aRHRL9AZW3usT8ikFKyIHpHHLNWLdRVA==}
    engines: {node: '>=12'}

  d3-delaunay@6.0.6:
    resolution: {integrity: sha512-DMQIEvSJhZCB6pwedcXaAlQ+MeKU5LlM2XakKtc73b/VM+RBiI1SRXycOEOKg2jsKj4zZ9F0KGYG6nCGwwWu/g==}
    engines: {node: '>=12'}

  d3-dispatch@3.0.2:
    resolution: {integrity: sha512-sAzH4Y4nsLo8eSqw5jKiZt+LU2wZmL/qS+OkxQGjhwazB/D7TY34R/QK1eshfGr7cZEKymKZ/Haem7m+lu98Sg==}
    engines: {node: '>=12'}

  d3-drag@3.0.1:
    resolution: {integrity: sha512-OWeoayCq8J69hUIjvL+Mb6Q6Oaj/fyHV5XaXByEUAG+JUjIfTGDnk3qGpcXrD3VmQ3BSV96fcbM6fqq7C0tbPA==}
    engines: {node: '>=12'}

  d3-dsv@3.0.2:
    resolution: {integrity: sha512-FUnXhX7I4/AXyRCZzwfZTDGSq8PGZ4oR0tiCBqNGOZMsDrQ+6sIWNQnBzcCGhzJKZ6uCvCezTwflUqI209RRiQ==}
    engines: {node: '>=12'}
    hasBin: true

  d3-ease@3.0.2:
    resolution: {integrity: sha512-B5znKqRmKROAN4oHWQ50W/qisVjA9GXh2WMsVKdFVp4DxWmcrOsweqgUOUVsv5th96kwaZlokU6SlV4J3gak1w==}
    engines: {node: '>=12'}

  d3-fetch@3.0.2:
    resolution: {integrity: sha512-1wGF62bgjMRbF6mqbD+6rRWBL2hwWVYQjFO2UP3Wm1nIAvJZKaQxXM5caVY7athoCa8wIq9lCf7g44lPWFk50g==}
    engines: {node: '>=12'}

  d3-force@3.0.1:
    resolution: {integrity: sha512-kAaaHLFebBYwgi5cYBXAI8vKrQFMCD2MEswj2QuPKKbdU1wYLc8WXtS7O8F/b6POCIe3gJjY6hkDstHi1yMETQ==}
    engines: {node: '>=12'}

  d3-format@3.1.3:
    resolution: {integrity: sha512-+F+/49swqmGuQJmSKnVMIDH/QkEFV5li9QRj0xm/KhyAUBv099O5PrvpQFxBp24PYph17Mnvt9mjKQV0ii0nMA==}
    engines: {node: '>=12'}

  d3-geo@3.1.2:
    resolution: {integrity: sha512-5R8ZgDQorIxmauv7R6gpE/ndz+Z0qAZssigq0aXFdvPHdY41RqtW02jrRUQAL724NdPABYXo1+gQEGBBr7uKNg==}
    engines: {node: '>=12'}

  d3-hierarchy@3.1.3:
    resolution: {integrity: sha512-GRajN5ZcnEwYFWqqdzhG1qJ3+fDg6WWzk47TJg7ePY7yvYAgRfD2r1mUx+wviBOWuCwamCUzjwMSdato43jbGA==}
    engines: {node: '>=12'}

  d3-interpolate@3.0.2:
    resolution: {integrity: sha512-IRzGU62DtxhvsnSTWMQIdnoZ6gA+BCWwBon1EJI6SjoN595799b6z/QRBzXfFhE8iupUPp3042yBNo0STPqnzQ==}
    engines: {node: '>=12'}

  d3-path@3.1.1:
    resolution: {integrity: sha512-jsbgV8zIT38ReB9O7X7gcLndTQRONSqNNd+oGIaTBdUug4r5jFmp0N6RY9R5GWbdUDucn0qoTGyfjapT4tDhcg==}
    engines: {node: '>=12'}

  d3-polygon@3.0.2:
    resolution: {integrity: sha512-WAUvPudGU1Dn4mDPfb6+JnnbeVEV53hG/BoT+bxts6AkZsOpTEiV1jHYX+2vtwCICNFG9Wxv8QS+eW1zE/Dwfg==}
    engines: {node: '>=12'}

  d3-quadtree@3.0.2:
    resolution: {integrity: sha512-9Lu9mqJKRbIk0d6mKDjpvPURaPdwHVK5CYbcdd0/4vBgz4ldz/7TIOse3kNERsByGNfld58KEco507AztJWyTQ==}
    engines: {node: '>=12'}

  d3-random@3.0.2:
    resolution: {integrity: sha512-PxJi9LNV+7mulaYO77nd+oGurXGL1fhedXjHnB3pWLUcqDnQtF4VASoqnQGHgoXLByVdv5QJ/2kfwkGn5HTS8g==}
    engines: {node: '>=12'}

  d3-scale-chromatic@3.1.1:
    resolution: {integrity: sha512-lA5gfN2yMvmChubmptnDiBfeGpHD7Yb1EbvCz0TZE0WHXhyR6W2allPuhKtzV5ILQRqeOdefF0qYtERReLUBDg==}
    engines: {node: '>=12'}

  d3-scale@4.0.3:
    resolution: {integrity: sha512-66cWobCNzcMvlfoaDHCxuIv9TBUWG1BLOWdv9kHHFuCr1JdqAWPvTmsaEYDD5NRMyWZ5+7u0GqiCDfMXMqh3hg==}
    engines: {node: '>=12'}

  d3-selection@3.0.1:
    resolution: {integrity: sha512-ODSf35vqCrlCfp7hrm0eZjvOosSXSYLjqvIlhMBV9q9VOx7EBJG6pc+uXBswEZNJgCGJ+qnKYcWutbZDIxe/Xg==}
    engines: {node: '>=12'}

  d3-shape@3.2.1:
    resolution: {integrity: sha512-dm2o+lbKdzg9tY7GEag/dB9hcbodLfwkE/DkvqbELJXaMz0yKzWWhZqhbI7CKubukA7HnRyz0avdtvi7EPxPvw==}
    engines: {node: '>=12'}

  d3-time-format@4.1.1:
    resolution: {integrity: sha512-22XaqjyCjpqgda20erhsOjGmC3vvYwTNYniKAd45W5UWLDF43moeOuV9qYpRqobIlsnK0UhnKZjUUJm3VgORUA==}
    engines: {node: '>=12'}

  d3-time@3.1.1:
    resolution: {integrity: sha512-Ze7rjrhMzdeulh0/hjcfFj7XLAHOfowtEMfsoG6DU866HPynQNW7Wfen6hzXcqKTv8XzxvF6Hzr5XD6bMHr2ug==}
    engines: {node: '>=12'}

  d3-timer@3.0.2:
    resolution: {integrity: sha512-1Il1aliroVSErrv5aulRBxAY+7+DnaoLIWGd1C6SsBTWDeobWiP/V69vwb8vT6abR1kKwaNe1196pmaQ1fK90A==}
    engines: {node: '>=12'}

  d3-transition@3.0.2:
    resolution: {integrity: sha512-RcjCsdFgyFoDB+QXLC5m60ZkTN0k9zH+ovoLlTdJnDS1AbfbcuowiM4pCKSTOclNibS4f4J4cbv2m7O7y8NTOQ==}
    engines: {node: '>=12'}
    peerDependencies:
      d3-selection: 2 - 3

  d3-zoom@3.0.1:
    resolution: {integrity: sha512-kfjD3BDQu/FOatpZ6JdMSyIoDwTxIpI29ySTI2J5ZlDaH1WbuJGQJ2Q9oJkWTEZEW98j6idezoomSD3Cn2zwiw==}
    engines: {node: '>=12'}

  d3@7.9.2:
    resolution: {integrity: sha512-ZKb/mONPVKzaO5UlcWcwN8bS4ezvQaYu+bsou+XgNABdGC800kwH651ADTbbTxMPHW13UlvbQafdmJQDk1w7Mg==}
    engines: {node: '>=12'}

  debug@4.4.3:
    resolution: {integrity: sha512-RGwwWnwQvkVfavKVt22FGLw+xYSdzARwm0ru6DhTVA3umU5hZc28V3kO4stgYryrTlLpuvgI9GiijltAjNbcqA==}
    engines: {node: '>=6.0'}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  delaunator@5.1.0:
    resolution: {integrity: sha512-AGrQ4QSgssa1NGmWmLPqN5NY2KajF5MqxetNEO+o0n3ZwZZeTmt7bBnvzHWrmkZFxGgr4HdyFgelzgi06otLuQ==}

  dequal@2.0.3:
    resolution: {integrity: sha512-0je+qPKHEMohvfRTCEo3CrPG6cAzAYgmzKyxRiYSSDkS6eGJdyVJm7WaYA5ECaAD9wLB2T4EEeymA5aFVcYXCA==}
    engines: {node: '>=6'}

  detect-libc@2.1.2:
    resolution: {integrity: sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ==}
    engines: {node: '>=8'}

  devlop@1.1.0:
    resolution: {integrity: sha512-RWmIqhcFf1lRYBvNmr7qTNuyCt/7/ns2jbpp1+PalgE/rDQcBT0fioSMUpJ93irlUhC5hrg4cYqe6U+0ImW0rA==}

  devtools-protocol@0.0.1756183:
    resolution: {integrity: sha512-ZRO5szxXXxeeNmZUfcbfsOan1hXrnluXbFxyYUDUeXrEGn1uUEgMueLfqzOPgWHHiMj0/j67OufnzNY366ccpQ==}

  dom-serializer@2.0.0:
    resolution: {integrity: sha512-wIkAryiqt/nV5EQKqQpo3SToSOV9J0DnbJqwK7Wv/Trc92zIAYZ4FlMu+JPFW1DfGFt81ZTCGgDEabffXeLyJg==}

  dom-serializer@3.2.0:
    resolution: {integrity: sha512-qSwy2wBIDAEcElArdIvo2TIarfWJuyKrtmNFPQ43l3ADeEdvXxTcmjFKb+Xw+1ryolATMQLCsecVnypTnFeHKg==}
    engines: {node: '>=20.19.0'}

  domelementtype@2.3.0:
    resolution: {integrity: sha512-OLETBj6w0OsagBwdXnPdN0cnMfF9opN69co+7ZrbfPGrdpPVNBUj02spi6B1N7wChLQiPn4CSH/zJvXw56gmHw==}

  domelementtype@3.0.0:
    resolution: {integrity: sha512-umCQid3jKbDmVjx8jGaW7uUykm4DEUeyV21hPxNMo2nV955DhUThwqyOIDtreepP31hl84X7G5U9ZfsWvIB3Pg==}
    engines: {node: '>=20.19.0'}

  domhandler@5.0.3:
    resolution: {integrity: sha512-cgwlv/1iFQiFnU96XXgROh8xTeetsnJiDsTc7TYCLFd9+/WNkIqPTxiM/8pSd8VIrhXGTf1Ny1q1hquVqDJB5w==}
    engines: {node: '>= 4'}

  domhandler@6.0.2:
    resolution: {integrity: sha512-eLQaAZDHls4c867VNc6AVLVJA7gHrfPZ3luDgMcAMTcvIMKgurOc3C9RXK9iSIbpx++4S935zfbKklHRxu2YFQ==}
    engines: {node: '>=20.19.0'}

  domutils@3.2.2:
    resolution: {integrity: sha512-6kZKyUajlDuqlHKVX1w7gyslj9MPIXzIFiz/rGu35uC1wMi+kMhQwGhl4lt9unC9Vb9INnY9Z3/ZA3+FhASLaw==}

  domutils@4.2.0:
    resolution: {integrity: sha512-Qn7nF7AvLmxdpows1a5QaFqXUxmOBalMx6zi/ieaDaef+ogJ/TCFxudPAdZSZEOVtGB19uDzwGqjNXfL9QObWg==}
    engines: {node: '>=20.19.0'}

  emoji-regex-xs@1.0.0:
    resolution: {integrity: sha512-LRlerrMYoIDrT6jgpeZ2YYl/L8EulRTt5hQcYjy5AInh7HWXKimpqx68aknBFpGL2+/IcogTcaydJEgaTmOpDg==}

  emoji-regex@10.6.0:
    resolution: {integrity: sha512-toUI84YS5YmxW219erniWD0CIVOo46xGKColeNQRgOzDorgBi1v4D71/OFzgD9GO2UGKIv1C3Sp8DAn0+j5w7A==}

  emoji-regex@8.0.0:
    resolution: {integrity: sha512-MSjYzcWNOA0ewAHpz0MxpYFvwg6yjy1NG3xteoqz644VCo/RPgnr1/GGt+ic3iJTzQ8Eu3TdM14SawnVUmGE6A==}

  emojilib@2.4.0:
    resolution: {integrity: sha512-5U0rVMU5Y2n2+ykNLQqMoqklN9ICBT/KsvC1Gz6vqHbz2AXXGkG+Pm5rMWk/8Vjrr/mY9985Hi8DYzn1F09Nyw==}

  entities@4.5.0:
    resolution: {integrity: sha512-V0hjH4dGPh9Ao5p0MoRY6BVqtwCjhz6vI5LT8AJ55H+4g9/4vbHx1I54fS0XuclLhDHArPQCiMjDxjaL8fPxhw==}
    engines: {node: '>=0.12'}

  entities@7.0.1:
    resolution: {integrity: sha512-TWrgLOFUQTH994YUyl1yT4uyavY5nNB5muff+RtWaqNVCAK408b5ZnnbNAUEWLTCpum9w6arT70i1XdQ4UeOPA==}
    engines: {node: '>=0.12'}

  entities@9.0.1:
    resolution: {integrity: sha512-YJs5PJ5WPR5MgMFhLzlhcNsLsL/x9jb3XX57cT6K8CrqsONOJO5kRF54EFpTf8lyPu4xco6xXstrxJscfMa+Ew==}
    engines: {node: '>=20.19.0'}

  environment@1.1.0:
    resolution: {integrity: sha512-xUtoPkMggbz0MPyPiIWr1Kp4aeWJjDZ6SMvURhimjdZgsRuDplF5/s9hcgGhyXMhs+6vpnuoiZ2kFiu3FMnS8Q==}
    engines: {node: '>=18'}

  es-module-lexer@2.3.2:
    resolution: {integrity: sha512-poHGpORABojJJucnV9KbOavETW8lBVnphkW77ER5/BQ5Fz7oXSoCNek7IH3vR5nRjdsEz926ibFYX8KtLQmdyw==}

  esbuild@0.21.5:
    resolution: {integrity: sha512-mg3OPMV4hXywwpoDxu3Qda5xCKQi+vCTZq8S9J/EpkhB2HzKXq4SNFZE3+NK93JYxc8VMSep+lOUSC/RVKaBqw==}
    engines: {node: '>=12'}
    hasBin: true

  escalade@3.2.0:
    resolution: {integrity: sha512-WUj2qlxaQtO4g6Pq5c29GTcWGDyd8itL8zTlipgECz3JesAiiOKotd8JU6otB3PACgG6xkJUyVhboMS+bje/jA==}
    engines: {node: '>=6'}

  estree-walker@2.0.2:
    resolution: {integrity: sha512-Rfkk/Mp/DL7JVje3u18FxFujQlTNR2q6QfMSMB7AvCBx91NGj/ba3kCfza0f6dVDbw7YlRf/nDrn7pQrCCyQ/w==}

  estree-walker@3.0.3:
    resolution: {integrity: sha512-7RUKfXgSMMkzt6ZuXmqapOurLGPPfgj6l9uRZ7lRGolvk0y2yocc35LdcxKC5PQZdn2DMqioAQ2NoWcrTKmm6g==}

  event-target-shim@5.0.1:
    resolution: {integrity: sha512-i/2XbnSz/uxRCU6+NdVJgKWDTM427+MqYbkQzD321DuCQJUqOuJKIA0IM2+W2xtYHdKOmZ4dR6fExsd4SXL+WQ==}
    engines: {node: '>=6'}

  events-universal@1.0.1:
    resolution: {integrity: sha512-LUd5euvbMLpwOF8m6ivPCbhQeSiYVNb8Vs0fQ8QjXo0JTkEHpz8pxdQf0gStltaPpw0Cca8b39KxvK9cfKRiAw==}

  events@3.3.0:
    resolution: {integrity: sha512-mQw+2fkQbALzQ7V0MY0IqdnXNOeTtP4r0lN9z7AAawCXgqea7bDii20AYrIBrFd/Hx0M2Ocz6S111CaFkUcb0Q==}
    engines: {node: '>=0.8.x'}

  expect-type@1.5.0:
    resolution: {integrity: sha512-GmhzB1GRLSX1h6PkvlSLZ5g9dSmoA45D/PVnMUSpRAq5v+SnU6ebUb5vZCSel+fzU8D6R2+LDpefqZCTDsvOmQ==}
    engines: {node: '>=12.0.0'}

  fast-check@5.0.1:
    resolution: {integrity: sha512-QhqzI5HwDBlYie0+RelgFvb/M8vadSaq23nAGsVU8KDYrVAog+2xMJ7OOLLhQEsCR4hjQ+UMSNMXaBBnKjZ7fA==}
    engines: {node: '>=22.12.0'}

  fast-fifo@1.3.2:
    resolution: {integrity: sha512-/d9sfos4yxzpwkDkuN7k2SqFKtYNmCTzgfEpz82x34IM9/zc8KGxQoXg1liNC/izpRM/MBdt44Nmx41ZWqk+FQ==}

  fast-string-truncated-width@3.0.3:
    resolution: {integrity: sha512-0jjjIEL6+0jag3l2XWWizO64/aZVtpiGE3t0Zgqxv0DPuxiMjvB3M24fCyhZUO4KomJQPj3LTSUnDP3GpdwC0g==}

  fast-string-width@3.0.2:
    resolution: {integrity: sha512-gX8LrtNEI5hq8DVUfRQMbr5lpaS4nMIWV+7XEbXk2b8kiQIizgnlr12B4dA3ZEx3308ze0O4Q1R+cHts8kyUJg==}

  fast-wrap-ansi@0.2.4:
    resolution: {integrity: sha512-JOeD2reFcbgF7Qz7OXH6wZ+BQUGGJYvMBjYl6wGJHhAe2sLahOawXXMYdoV37pGZnjp/RY5d5XFijOgO20CWMw==}

  fastest-levenshtein@1.0.16:
    resolution: {integrity: sha512-eRnCtTTtGZFpQCwhJiUOuxPQWRXVKYDn0b2PeHfXL6/Zi53SLAzAHfVhVWK2AryC/WH05kGfxhFIPvTF0SXQzg==}
    engines: {node: '>= 4.9.1'}

  fdir@6.5.0:
    resolution: {integrity: sha512-tIbYtZbucOs0BRGqPJkshJUYdL+SDH7dVM8gjy+ERp3WAUjLEFJE+02kanyHtwjWOnwrKYBiwAmM0p4kLJAnXg==}
    engines: {node: '>=12.0.0'}
    peerDependencies:
      picomatch: ^3 || ^4
    peerDependenciesMeta:
      picomatch:
        optional: true

  fflate@0.8.4:
    resolution: {integrity: sha512-31zLjOeUJqsPvFbeH42HtJbWsD1yuoqmx8qkBr34rC7FbWbN8R8wdFydoXLcT2zM+LjOdXZxUQ6e7lcub5vuoQ==}

  file-type@22.4.0:
    resolution: {integrity: sha512-4oLhG4uOjHQWnJIR5bIXVws8K123Cxh2+wynhWsUIwUhEbIepfMHKS0huZfJvFplD9Ur0AHVxSzE38dspus9Gg==}
    engines: {node: '>=22'}

  flatbuffers@25.9.23:
    resolution: {integrity: sha512-MI1qs7Lo4Syw0EOzUl0xjs2lsoeqFku44KpngfIduHBYvzm8h2+7K8YMQh1JtVVVrUvhLpNwqVi4DERegUJhPQ==}

  focus-trap@7.8.0:
    resolution: {integrity: sha512-/yNdlIkpWbM0ptxno3ONTuf+2g318kh2ez3KSeZN5dZ8YC6AAmgeWz+GasYYiBJPFaYcSAPeu4GfhUaChzIJXA==}

  fsevents@2.3.3:
    resolution: {integrity: sha512-5xoDfX+fL7faATnagmWPpbFtwh/R77WmMMqqHGS65C3vvB0YHrgF+B1YmZ3441tMj5n63k0212XNoJwzlhffQw==}
    engines: {node: ^8.16.0 || ^10.6.0 || >=11.0.0}
    os: [darwin]

  fzstd@0.1.1:
    resolution: {integrity: sha512-dkuVSOKKwh3eas5VkJy1AW1vFpet8TA/fGmVA5krThl8YcOVE/8ZIoEA1+U1vEn5ckxxhLirSdY837azmbaNHA==}

  get-caller-file@2.0.5:
    resolution: {integrity: sha512-DyFP3BM/3YHTQOCUL/w0OZHR0lpKeGrxotcHWcqNEdnltqFwXVfhEBQ94eIo34AfQpo0rGki4cyIiftY06h2Fg==}
    engines: {node: 6.* || 8.* || >= 10.*}

  get-east-asian-width@1.7.0:
    resolution: {integrity: sha512-XjH1AECxf0giL2V1aU8vKyRR2ppRUb5c0EvT7zuJTokQ74bNo52zOtghqdWIqrhUD79fo3x0WfKZdOqxF6LG1Q==}
    engines: {node: '>=18'}

  has-flag@4.0.0:
    resolution: {integrity: sha512-EykJT/Q1KjTWctppgIAgfSO0tKVuZUjhgMr17kqTumMl6Afv3EISleU7qZUzoXDFTAHTDC4NOoG/ZxU3EvlMPQ==}
    engines: {node: '>=8'}

  hast-util-to-html@9.1.0:
    resolution: {integrity: sha512-o8ER79mNvGm8s/SClgdDEz/73bavXd6pdjf+x5JdH8rEAOBG0d5aJQRRpQ13rQSr5DJ5a3bYpNYVwh1CJQi3tw==}

  hast-util-whitespace@3.0.0:
    resolution: {integrity: sha512-88JUN06ipLwsnv+dVn+OIYOvAuvBMy/Qoi6O7mQHxdPXpjy+Cd6xRkWwux7DKO+4sYILtLBRIKgsdpS2gQc7qw==}

  highlight.js@10.7.3:
    resolution: {integrity: sha512-tzcUFauisWKNHaRkN4Wjl/ZA07gENAjFl3J/c480dprkGTg5EQstgaNFqBfUqCq54kZRIEcreTsAgF/m2quD7A==}

  hookable@5.5.3:
    resolution: {integrity: sha512-Yc+BQe8SvoXH1643Qez1zqLRmbA5rCL+sSmk6TVos0LWVfNIB7PGncdlId77WzLGSIB5KaWgTaNTs2lNVEI6VQ==}

  html-escaper@3.0.3:
    resolution: {integrity: sha512-RuMffC89BOWQoY0WKGpIhn5gX3iI54O6nRA0yC124NYVtzjmFWBIiFd8M0x+ZdX0P9R4lADg1mgP8C7PxGOWuQ==}

  html-void-elements@3.0.0:
    resolution: {integrity: sha512-bEqo66MRXsUGxWHV5IP0PUiAWwoEjba4VCzg0LjFJBpchPaTfyfCKTG6bc5F8ucKec3q5y6qOdGyYTSBEvhCrg==}

  htmlparser2@10.1.0:
    resolution: {integrity: sha512-VTZkM9GWRAtEpveh7MSF6SjjrpNVNNVJfFup7xTY3UpFtm67foy9HDVXneLtFVt4pMz5kZtgNcvCniNFb1hlEQ==}

  human-id@4.2.2:
    resolution: {integrity: sha512-Z+8unD6em/MJwyrkWQ2M3wygRGI1+MztbutiNwk1DCuEPXOZRWGjtcMPZYP1exY9iNZMhd7ZOSMQSo9WYtiQRw==}
    hasBin: true

  hyparquet-compressors@1.1.6:
    resolution: {integrity: sha512-gaqXrnv/8D2G+uq1RGFZnHZLZUiZEh9RwYMbcQUwJdvkY/e2xRojyABGR+In++MP5TQTze+TTinGqyDGIHIg/g==}

  hyparquet-writer@0.17.0:
    resolution: {integrity: sha512-GZ4QeopztjSli/Sz1dSOP/TrSKtwG2ydP2yuPMxeiZnho+PCXF7x+wx8OIVtpQn8rcv559IH1EJMHnTbv0sn+Q==}

  hyparquet@1.31.5:
    resolution: {integrity: sha512-KPVfaxW8xOiO2/4fjeiBfFNEXhGVw9tfcb9ha2iNZdJ3J/yBjEwIeAnTyyuhllFFTb9YO9wg0DfRAOnm6KCvBg==}

  hyparquet@1.35.6:
    resolution: {integrity: sha512-ozLQ3l6OtBsaZZMvO6dC8x3Me/jY689jwirpb6+0gs/oBQ6QXZt64v4Z3JdPI6O5M9CZeRKEHTk1+2VALhvI9g==}

  hysnappy@1.1.2:
    resolution: {integrity: sha512-BmOXvB/T+bCUaiMYdr5/hbOuqoNbbtOsTbWO+YduMqgo51RJ7RtacqNnsMnhpo7JMsOr3rQNAbAfe5a8bWY7qQ==}

  iconv-lite@0.6.3:
    resolution: {integrity: sha512-4fCk79wshMdzMp2rH06qWrJE4iolqLhCUH+OiuIgU++RB0+94NlDL81atO7GX55uUKueo0txHNtvEyI6D7WdMw==}
    engines: {node: '>=0.10.0'}

  ieee754@1.2.1:
    resolution: {integrity: sha512-dcyqhDvX1C46lXZcVqCpK+FtMRQVdIMN6/Df5js2zouUsqG7I6sFxitIC+7KYK29KdXOLHdu9zL4sFnoVQnqaA==}

  import-meta-resolve@4.2.0:
    resolution: {integrity: sha512-Iqv2fzaTQN28s/FwZAoFq0ZSs/7hMAHJVX+w8PZl3cY19Pxk6jFFalxQoIfW2826i/fDLXv8IiEZRIT0lDuWcg==}

  internmap@2.0.3:
    resolution: {integrity: sha512-5Hh7Y1wQbvY5ooGgPbDaL5iYLAPzMTUrjMulskHLH6wnv/A+1q5rgEaiuqEjB+oxGXIVZs1FF+R/KPN3ZSQYYg==}
    engines: {node: '>=12'}

  interval-tree-1d@1.0.4:
    resolution: {integrity: sha512-wY8QJH+6wNI0uh4pDQzMvl+478Qh7Rl4qLmqiluxALlNvl+I+o5x38Pw3/z7mDPTPS1dQalZJXsmbvxx5gclhQ==}

  is-any-array@3.0.0:
    resolution: {integrity: sha512-o4h+tylWykC4BD1vaejp6gDxoM13bwW8FGuNs4yIKpj8xbBJcRxJx8vZpq0dCr7ZDEfeKjmsi/euolKhX6f/ww==}

  is-fullwidth-code-point@3.0.0:
    resolution: {integrity: sha512-zymm5+u+sCsSWyD9qNaejV3DFvhCKclKdizYaJUuHA83RLjb7nSuGnddCHGv0hk+KY7BMAlsWeK4Ueg6EV6XQg==}
    engines: {node: '>=8'}

  is-stream@4.0.1:
    resolution: {integrity: sha512-Dnz92NInDqYckGEUJv689RbRiTSEHCQ7wOVeALbkOz999YpqT46yMRIGtSNl2iCL1waAZSx40+h59NV/EwzV/A==}
    engines: {node: '>=18'}

  isexe@4.0.0:
    resolution: {integrity: sha512-FFUtZMpoZ8RqHS3XeXEmHWLA4thH+ZxCv2lOiPIn1Xc7CxrqhWzNSDzD+/chS/zbYezmiwWLdQC09JdQKmthOw==}
    engines: {node: '>=20'}

  isoformat@0.2.1:
    resolution: {integrity: sha512-tFLRAygk9NqrRPhJSnNGh7g7oaVWDwR0wKh/GM2LgmPa50Eg4UfyaCO4I8k6EqJHl1/uh2RAD6g06n5ygEnrjQ==}

  jju@1.4.0:
    resolution: {integrity: sha512-8wb9Yw966OSxApiCt0K3yNJL8pnNeIv+OEq2YMidz4FKP6nonSRoOXc80iXY4JaN2FC11B9qsNmDsm+ZOfMROA==}

  json-with-bigint@3.5.14:
    resolution: {integrity: sha512-YHTBLquz1HDrXAtwArbu3f7WYHrjFfvOzGUppIyOEBIK1hwku+GrCIqHMY42KYZhaJefCPvmSSRLG13/544V/w==}

  jsonc-parser@3.3.1:
    resolution: {integrity: sha512-HUgH65KyejrUFPvHFPbqOY0rsFip3Bo5wb4ngvdi1EpCYWUQDC5V+Y7mZws+DLkr4M//zQJoanu1SP+87Dv1oQ==}

  jstat@2.0.0:
    resolution: {integrity: sha512-Szp2o5Et21jeQ9sDpTEYlaIRYrXQrWgHyN3UnIYtm2vJKfSO9zblhT8qC8hcjv2P8oo/15NddmMQnZ6Cu4viBQ==}
    engines: {node: '>=14'}

  katex@0.19.15:
    resolution: {integrity: sha512-A8zeo0N2iOGxA2UHbQB3HupgB+xyzeBwNm/4ihUN1k4ihgiY2qUqToh+Rf/LZFXczvFeCxUEL11/UpWGZqot4A==}
    hasBin: true

  launch-editor@2.14.2:
    resolution: {integrity: sha512-NHJEb30MGBCkmZXLZwz25t37QR4aY03ZzPYUJXOJaOa92uWwExI9SBQUuIznBYc1xkD7cJNGX7oc3Nl3sq2kQQ==}

  lightningcss-android-arm64@1.33.0:
    resolution: {integrity: sha512-gEpRTalKdosp4Bb8qWtc2iOgE5SeIHlpS1up9bFq2wAyYhl1UdTObYiHe98zEM9SQvSoqQZ1IQD0JNpg3Ml5pg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [android]

  lightningcss-darwin-arm64@1.33.0:
    resolution: {integrity: sha512-Sciaz8eenNTKn9b3t7+xr0ipTp9YxKQY4npwQ3mrRuL0BAVHBLyZxofhaKBAVtzmtRZ/zTyo0/to4B1uWG/Djg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [darwin]

  lightningcss-darwin-x64@1.33.0:
    resolution: {integrity: sha512-Z5UPAxzrjlWNNyGy6i65cJzzvgJ5D3T6wMvs+gWpY9d7qRhANrxqAp6LhxIgZhWEw18RfJTGcRxjuLIBr+m8XQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [darwin]

  lightningcss-freebsd-x64@1.33.0:
    resolution: {integrity: sha512-QQM/Ti/hQajJwCY+RiWuCZ9sdtI/XQk7nDK5vC8kkdwixezOlDgvDx7+RT+QjK6FcFT4MpsuoBnHIo/O3StRRg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [freebsd]

  lightningcss-linux-arm-gnueabihf@1.33.0:
    resolution: {integrity: sha512-N7FVBe6iS24MlM6R/4RBTxGhQheZGs7tiQ9U32UtF75NzP5Q7xWPRqLBCKxlRQRk3rY1jCIPLzx7WzOhuUIRLQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm]
    os: [linux]

  lightningcss-linux-arm64-gnu@1.33.0:
    resolution: {integrity: sha512-j2v/itmy4HlNxlc6voKXYgBqNi0Ng2LShg4z7GufpEgs05P+2suBVyi9I6YHq5uoVFx9ETin3eCEhLVyXGQnKg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-arm64-musl@1.33.0:
    resolution: {integrity: sha512-yiO5ROMuYQgXbC60yjZU5CYSFZGKXL0HFATXt9mHJn1+zW55oCtMI9NfcVhYLMFDL7gV7oBPon/EmMMGg2OvtQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  lightningcss-linux-x64-gnu@1.33.0:
    resolution: {integrity: sha512-ar+Ju7LmcN0Jo4FpL4hpFybwNG9/3A/Br5KW2n2jyODg3MEZXaDYADdemoNS+BDNfMgKvylJLj4S5tyRActuAg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-x64-musl@1.33.0:
    resolution: {integrity: sha512-RYiYbkokw0trfKqqzfF55lginwEPrD3OJDfTuJzFs1MK6iFnDenaz1fqLLtX4ITG3OktJQXOeTaw1awrBAlZPw==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  lightningcss-win32-arm64-msvc@1.33.0:
    resolution: {integrity: sha512-1K+MPfLSFVpphzpdbfkhlWk6wBrTObBzS2T6db10PNOZgR9GoVsAWzwNyuhUYYbTp23j+4RrncfujZ4uAzXvwA==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [win32]

  lightningcss-win32-x64-msvc@1.33.0:
    resolution: {integrity: sha512-OlEICDx/Xl0FqSp4bry8zFnCvGpig3Gl4gCquvYwHuqJKEC1+n9NgDniFvqHGmMv1ZkqDJrDqKKSykTDX+ehuA==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [win32]

  lightningcss@1.33.0:
    resolution: {integrity: sha512-WkUDrojuJs0xkgGf2udWxa3yGBRxPtxUkB79i6aCZLRgc7PM8fZe9TosfPDcvEpQZbuFASnHYmRLBLUbmLOIIA==}
    engines: {node: '>= 12.0.0'}

  linkedom@0.18.15:
    resolution: {integrity: sha512-o0w7eD/SvoCao+pUi6dzocCLuMR11g4Tv/et0W2OUzwWmUcewntSzyl+Ua/K+0yKym0Y/Mav3nFAaI5Av5jvZg==}
    engines: {node: '>=16'}
    peerDependencies:
      canvas: '>= 2'
    peerDependenciesMeta:
      canvas:
        optional: true

  linkify-it@5.0.5:
    resolution: {integrity: sha512-cZMwSM3dmTyx4LasHii3h0FVzDpdTNPnFSGMzYzi9NQYyl3uIUUb/WbqlJsRqILv7YYX7YrgwzxcRY/VIXTCkQ==}

  long@5.3.2:
    resolution: {integrity: sha512-mNAgZ1GmyNhD7AuqnTG3/VQ26o760+ZYBPKjPvugO8+nLbYfX6TVpJPseBvopbdY+qpZ/lKUnmEc1LeZYS3QAA==}

  lru-cache@11.6.10:
    resolution: {integrity: sha512-X5mi77Pfkcq9iAZ1WPp6kjbe/lJfIue/Fivth9lw06CXMLVcFfN9Y8lgTOcVaiV/V7GcfVg9qyqrXXIVxMy/5Q==}
    engines: {node: 20 || >=22}

  lunr@2.3.9:
    resolution: {integrity: sha512-zTU3DaZaF3Rt9rhN3uBMGQD3dD2/vFQqnvZCDv4dl5iOzq2IZQqTxu90r4E5J+nP70J3ilqVCrbho2eWaeW8Ow==}

  magic-string@0.30.21:
    resolution: {integrity: sha512-vd2F4YUyEXKGcLHoq+TEyCjxueSeHnFxyyjNp80yg0XV4vUhnDer/lvvlqM/arB5bXQN5K2/3oinyCRyx8T2CQ==}

  magic-string@1.5.4:
    resolution: {integrity: sha512-h3hh94s2g376Fvz58EmyQopu6y+lwzlFt16iMSfhm8WY9NMCxbBszS/n6vrFU8HwZZOc+INayL+kqTi6wcOtPw==}

  mark.js@8.11.1:
    resolution: {integrity: sha512-1I+1qpDt4idfgLQG+BNWmrqku+7/2bi5nLf4YwF8y8zXvmfiTBY3PV3ZibfrjBueCByROpuBjLLFCajqkgYoLQ==}

  markdown-it@14.5.0:
    resolution: {integrity: sha512-DaTE4V8FklYoFnYiMocYyV5RDAGU+SRrInH481PvKFCZD7txEFQAsLBBevPlF4ImeegKTdWoQnThKHOcm8xYVw==}
    hasBin: true

  marked-terminal@7.3.1:
    resolution: {integrity: sha512-B1eKs5mRiacjHHMlex1zn0zkVomz2/KWjD/dyA8WRQTXk2d15OzVjiK/iuPfvDFB27Gvr8p/u6MYgU0NY/O45w==}
    engines: {node: '>=16.0.0'}
    peerDependencies:
      marked: '>=1 <19'

  marked@9.1.6:
    resolution: {integrity: sha512-jcByLnIFkd5gSXZmjNvS1TlmRhCXZjIzHYlaGkPlLIekG55JDR2Z4va9tZwCiP+/RDERiNhMOFu01xd6O5ct1Q==}
    engines: {node: '>= 16'}
    hasBin: true

  mdast-util-to-hast@13.3.0:
    resolution: {integrity: sha512-v05p30UllGzN93g55Rg+ISgzMC3Bbu/fu3M/0C/3W09jPgxqD6qhLhM4xpMK3ycLYJOqnPDVNlo80RgvkHo9kg==}

  mdurl@2.1.0:
    resolution: {integrity: sha512-1+HBaOx0zi/dQWht8rNv9MYf9qqpqL/kxI0hXImU6Y547zM6Sni8BQibt7ifgMcYtQg41ao3Ivd6cnSM86inpg==}

  micromark-util-character@2.1.1:
    resolution: {integrity: sha512-wv8tdUTJ3thSFFFJKtpYKOYiGP2+v96Hvk4Tu8KpCAsTMs6yi+nVmGh1syvSCsaxz45J6Jbw+9DD6g97+NV67Q==}

  micromark-util-encode@2.0.1:
    resolution: {integrity: sha512-c3cVx2y4KqUnwopcO9b/SCdo2O67LwJJ/UyqGfbigahfegL9myoEFoDYZgkT7f36T0bLrM9hZTAaAyH+PCAXjw==}

  micromark-util-sanitize-uri@2.0.1:
    resolution: {integrity: sha512-9N9IomZ/YuGGZZmQec1MbgxtlgougxTodVwDzzEouPKo3qFWvymFHWcnDi2vzV1ff6kas9ucW+o3yzJK9YB1AQ==}

  micromark-util-symbol@2.0.1:
    resolution: {integrity: sha512-vs5t8Apaud9N28kgCrRUdEed4UJ+wWNvicHLPxCa9ENlYuAY31M0ETy5y1vA33YoNPDFTghEbnh6efaE8h4x0Q==}

  micromark-util-types@2.0.3:
    resolution: {integrity: sha512-oxB2Ik03hI0gv+VNn9tnh1t1YEe9MDPptViAEgfdf3YQHsn0pzGTgCdlSCJXcwhqm8phaEuM7zeEu3QQzVBrPg==}

  minimatch@10.2.6:
    resolution: {integrity: sha512-vpLQEs+VLCr1nU0BXS07maYoFwlDAH0gngQuuttxIwutDFEMHq2blX+8vpgxDdK3J1PwjCJiep77OitTZ4Ll1A==}
    engines: {node: 18 || 20 || >=22}

  minimatch@11.0.36:
    resolution: {integrity: sha512-bu3GV4VIhz+d5KjA8lces2XkSsNLrwRbzSGX2rRVkt2jxzlhiUkLUNvFTGa6HURJoaNGusFnawlcZaQSMGw9TQ==}
    engines: {node: 20 || >=22}

  minisearch@7.3.0:
    resolution: {integrity: sha512-dFOn261UbRa6cNNnqBCclMQhxfsCKj1RoiYADll9z38mk0Usk791AASyc3iznUCXTmzRu7W0Gpd+tQJ6hlzKdQ==}

  mitt@3.0.1:
    resolution: {integrity: sha512-vKivATfr97l2/QBCYAkXYDbrIWPM2IIKEl7YPhjCvKlG3kE2gm+uBo6nEXK3M5/Ffh/FLpKExzOQ3JJoJGFKBw==}

  ml-array-max@2.0.0:
    resolution: {integrity: sha512-QQZ4kENwpWmyNb98UXRDFXrmtIXuXtt1+bSbda/2KA85+F+rrJP8hZk6QOkCQXM2Th9mUDYdq/PNByPdT9ID4A==}

  ml-array-min@2.0.0:
    resolution: {integrity: sha512-GRj6Ky6sW9vGL6yIjgsHmXZ9YgrdmcQ8nCxPqEGeKc6dkfYg1XDYxGFxADUjNuZyoCd5PUscWAS4N+cFaX6hFg==}

  ml-array-rescale@2.0.0:
    resolution: {integrity: sha512-2GGtKfSno94/kIloWGvpp/U5Q5vLvLrza+SAaGsLeo6Xj4mEbA6Gqx+oTfZFkxnd1grT2X007HfJNs3T5BsiVg==}

  ml-matrix@6.15.1:
    resolution: {integrity: sha512-DUVxsB+hsXhha9FTp6kQiy6UopxW9F7IXsbWhYVTHRfKdb0UimLYUDYqLQ1WwGPERnp8T5Usbwb47xxkAzSfOg==}

  modern-tar@0.8.7:
    resolution: {integrity: sha512-q17gyzLiCw2wf/Rcl5c3EA5ynB2hOHb5+qMpbaILOQBaTiBx9bumfXC5sMk0wQrVoLtlBhW77dJTnLArlczsGg==}
    engines: {node: '>=18.0.0'}

  mri@1.2.0:
    resolution: {integrity: sha512-tzzskb3bG8LvYGFF/mDTpq3jpI6Q9wc3LEmBaghu+DdCssd1FakN7Bc0hVNmEyGq1bq3RgfkCb3cmQLpNPOroA==}
    engines: {node: '>=4'}

  ms@2.1.3:
    resolution: {integrity: sha512-6FlzubTLZG3J2a/NVCAleEhjzq5oxgHyaCU9yYXvcLsvoVaHJq/s5xXI6/XXP6tz7R9xAOtHnSO/tXtF3WRTlA==}

  muggle-string@0.4.1:
    resolution: {integrity: sha512-VNTrAak/KhO2i8dqqnqnAHOa3cYBwXEZe9h+D5h/1ZqFSTEFHdM65lR7RoIqq3tBBYavsOXV84NoHXZ0AkPyqQ==}

  mz@2.7.0:
    resolution: {integrity: sha512-z81GNO7nnYMEhrGh9LeymoE4+Yr0Wn5McHIZMK5cfQCl+NDX08sCZgUc9/6MHni9IWuFLm1Z3HTCXu2z9fN62Q==}

  nanoid@3.3.20:
    resolution: {integrity: sha512-uKdg2G3GNCKQn9byYOpxbGqrT2fGO5KRt5J/8b3pok8rT6qxGWF6hxMyJiEYtAf+FVyYuD9hRaDqX5uPFYJ4ZQ==}
    engines: {node: ^10 || ^12 || ^13.7 || ^14 || >=15.0.1}
    hasBin: true

  napi-windows-process-start-time@0.1.0:
    resolution: {integrity: sha512-zHxhzKsIFu3elch3eFw69WEUGc79DFhbc3nD/WEOzWL/pFFLZRW13EHnuO0c+0YjncE5uCaS9ICHxOBXkb6vPw==}
    engines: {node: '>=20'}
    cpu: [x64, arm64]
    os: [win32]

  node-emoji@2.2.0:
    resolution: {integrity: sha512-Z3lTE9pLaJF47NyMhd4ww1yFTAP8YhYI8SleJiHzM46Fgpm5cnNzSl9XfzFNqbaz+VlJrIj3fXQ4DeN1Rjm6cw==}
    engines: {node: '>=18'}

  node-fetch@2.7.0:
    resolution: {integrity: sha512-c4FRfUm/dbcWZ7U+1Wq0AwCyFL+3nt2bEw05wfxSz+DWpWsitgmSgYmy2dQdWyKC1694ELPqMs/YzUSNozLt8A==}
    engines: {node: 4.x || >=6.0.0}
    peerDependencies:
      encoding: ^0.1.0
    peerDependenciesMeta:
      encoding:
        optional: true

  normalize-path@3.0.0:
    resolution: {integrity: sha512-6eZs5Ls3WtCisHWp9S2GUy8dqkpGi4BVSz3GaqiE6ezub0512ESztXUwUB6C6IKbQkY2Pnb/mD4WYojCRwcwLA==}
    engines: {node: '>=0.10.0'}

  npyjs@1.2.0:
    resolution: {integrity: sha512-HrooNo+/Q7Vx/gQFaSoiveX0xVkYlQ+jOcgp2WhfGt1C8qdANeK480Sl0s2RWe0+Hf532h45BEitCX3jkddK2Q==}
    engines: {node: '>=18'}

  nth-check@3.0.2:
    resolution: {integrity: sha512-4yDKsYI+sZ0uXbE5765nU9HuN5sP88dPndu1xi/FthadrbQilbrnX9lnn92Cb1UpOoaEfoJ17Z1S/8zYL6b+4A==}
    engines: {node: '>=20.19.0'}

  numfmt@4.2.0:
    resolution: {integrity: sha512-Ovxv7ekD9aLO1fRiQQBFsadOA/FLGftevRhEDSQK+TScM0khzwjGmbA0En1aiIu9QmQQLu9EgmRbK5UjwhiTyQ==}

  object-assign@4.1.1:
    resolution: {integrity: sha512-rJgTQnkUnH1sFw8yT6VSU3zD3sWmu6sZhIseY8VX+GRu3P6F7Fu+JNDoXfklElbLJSnc3FUQHVe4cU5hj+BcUg==}
    engines: {node: '>=0.10.0'}

  obug@3.0.0:
    resolution: {integrity: sha512-5vvB5+W7ePv+p3uqxi+RcW1XAzLW0/hxt3/4X4Lc4qHudzOhmBiBwOY6DRob4WnanAEGvNcLjF+KNOufrUoEQw==}
    engines: {node: '>=12.20.0'}

  oniguruma-to-es@3.1.1:
    resolution: {integrity: sha512-bUH8SDvPkH3ho3dvwJwfonjlQ4R80vjyvrU8YpxuROddv55vAEJrTuCuCVUhhsHbtlD9tGGbaNApGQckXhS8iQ==}

  oxlint-tsgolint@7.1.2003:
    resolution: {integrity: sha512-GUSqZo6RVJgZ8e5ZTI9PRg39JvGP58RsIj2GFTqZ0tVdj0eLPYhMxwpX/kt6bTrBJQ0pC5Of0v9eahwBNznrgw==}
    hasBin: true

  oxlint@1.101.0:
    resolution: {integrity: sha512-f6OlaGO3tzV2MB0oGrdbueEQyXh1WucvtJt3zLKonygVhYgCY7iEqYdH/Azfxtc8Hch7YHkqLLlP7vezQjebtg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      oxlint-tsgolint: '>=7.1.2001'
      vite-plus: '*'
    peerDependenciesMeta:
      oxlint-tsgolint:
        optional: true
      vite-plus:
        optional: true

  package-manager-detector@1.11.0:
    resolution: {integrity: sha512-HiGyGKQTLCkHDhTaAMMoxs72r4UeUPJrglRSTrj8QBCFcIQFJVU2jaEt2dMnZbiDFtg/ADjTjQRoXlX2uCrLEg==}

  pako@3.0.3:
    resolution: {integrity: sha512-tmrebBBYI5FOw8QICGwJNqE8fotC8R+gwcxOvoFNv+GKehOI6Lc6YBolNcQNnC4v96l1wt7rh102ifD4kVeZAQ==}

  papaparse@5.7.2:
    resolution: {integrity: sha512-yRPSoKeuvndaxIyK7YYBQ0ZA9OvF7DkDIH4PYB5Ro7lUi3nB8hQhqELHlJ1DwyrTa25jORyhyiG0OsN1RbBdhA==}

  parse5-htmlparser2-tree-adapter@6.0.1:
    resolution: {integrity: sha512-qPuWvbLgvDGilKc5BoicRovlT4MtYT6JfJyBOMDsKoiT+GiuP5qyrPCnR9HcPECIJJmZh5jRndyNThnhhb/vlA==}

  parse5@5.1.1:
    resolution: {integrity: sha512-ugq4DFI0Ptb+WWjAdOK16+u/nHfiIrcE+sh8kZMaM0WllQKLI9rOUq6c2b7cwPkXdzfQESqvoqK6ug7U/Yyzug==}

  parse5@6.0.1:
    resolution: {integrity: sha512-Ofn/CTFzRGTTxwpNEs9PP93gXShHcTq255nzRYSKe8AkVpZY7e1fpmTfOyoIvjP5HG7Z2ZM7VS9PPhQGW2pOpw==}

  path-browserify@1.0.1:
    resolution: {integrity: sha512-b7uo2UCUOYZcnF/3ID0lulOJi/bafxa1xPe7ZPsammBSpjSWQkjNxlt635YGS2MiR9GjvuXCtz2emr3jbsz98g==}

  perfect-debounce@1.0.0:
    resolution: {integrity: sha512-xCy9V055GLEqoFaHoC1SoLIaLmWctgCUaBaWxDZ7/Zx4CTyX7cJQLJOok/orfjZAh9kEYpjJa4d0KcJmCbctZA==}

  picocolors@1.1.1:
    resolution: {integrity: sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyegNul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==}

  picomatch@4.0.7:
    resolution: {integrity: sha512-qcJu88Q2IWqJsDD529JKMdwGm/dvInW4HvQnRwiH9JtihJvzGOscDtHE3x1pBKeUOTysQ8kVmLnJ2kJu7yhcGA==}
    engines: {node: '>=12'}

  playwright-core@1.66.1:
    resolution: {integrity: sha512-lP5efAl+gYWinAxY57w9Nmrx84KG5xTxwNkMp+wygEFVXHLLjSIoVqRqW0DgJlLcTdr4qOKjyiyMb3tLHxJBAg==}
    engines: {node: '>=20'}
    hasBin: true

  postcss@8.5.35:
    resolution: {integrity: sha512-BcO2AITrmcLMT9E6ePMePF2b8zIO3bDQrwcojnCZFncJ0V5cdITS09TOST7mj1wm/lCCMPmwkYUX3kY5zdLifA==}
    engines: {node: ^10 || ^12 || >=14}

  preact@10.29.8:
    resolution: {integrity: sha512-ej2aVZ+vZ8WO7tvlQWRM9N63A0KzF9q4mWJfDUHgYaIofWY9hu74QdnQrjoPMmZi2/nZ5gN0bJCQF49xQqx09Q==}
    peerDependencies:
      preact-render-to-string: '>=5'
    peerDependenciesMeta:
      preact-render-to-string:
        optional: true

  prettier@3.10.3:
    resolution: {integrity: sha512-BTnIlluKDaNehpeqxmLdnGWzqQymkp9A7bk0oPcKBeXaTGreVa0Kc/Wmu/T1baKNCbxvDPBVCaRP4ZGCfL16QA==}
    engines: {node: '>=14'}
    hasBin: true

  process@0.11.10:
    resolution: {integrity: sha512-cdGef/drWFoydD1JsMzuFf8100nZl+GT+yacc2bEced5f9Rjk4z+WtFUTBu9PhOi9j/jfmBPu0mMEY4wIdAF8A==}
    engines: {node: '>= 0.6.0'}

  property-information@7.3.1:
    resolution: {integrity: sha512-6tr6T0RYsuvXzYJevaDr8TOAjZfE+WjbwU1V1H3u680jsNvMS4qWwwzC5cXt6TCGaSgv3iycTD4/KQwvCpZ4bw==}

  publint@0.3.25:
    resolution: {integrity: sha512-WMMbn/d7JqRlfXQL/JUI4n5skC8cJ5WVr8/wT5mmiYWkUdENkZr1I5rgs2+dQPVRgoJd+JRYtB46MTsuDylw9g==}
    engines: {node: '>=18'}
    hasBin: true

  punycode.js@2.3.1:
    resolution: {integrity: sha512-uxFIHU0YlHYhDQtV4R9J6a52SLx28BCjT+4ieh7IGbgwVJWO+km431c4yRlREUAsAmt/uMjQUyQHNEPf0M39CA==}
    engines: {node: '>=6'}

  puppeteer-core@26.3.0:
    resolution: {integrity: sha512-FUwJEAhsIpKZQ6OMI6TkoxLUqbBaxIb7wHgiZ4hmL5efv6IQY56NiIf7m3YWRvdoVn0KeTWXEGJQEnEreSo/ig==}
    engines: {node: '>=22.12.0'}

  pure-rand@8.4.2:
    resolution: {integrity: sha512-vvuOGgcuPJAirlHvuQw1TrOiw7ptaIXXmIbNuiNOY6lNGJJH49PQ1Kj4nd783nPdQhQdicgOjVI2yI/9BD6/Ng==}

  readable-stream@4.8.0:
    resolution: {integrity: sha512-2jhTTU3Eilp/2DMT71gbcoqC35eQHasMJH0RHkYxwlxIv3+FR6Y5xAFZIwEGLxKkjZYEFlsiMNIdwUqjK2lLHQ==}
    engines: {node: ^12.22.0 || ^14.17.0 || >=16.0.0}

  readdir-glob@4.0.1:
    resolution: {integrity: sha512-T2HwtCT/Sn2Jyq4kAE8wTmCU4idCaK3EIuB2KXrZpiDozauIlW2JOhSQJUSJml8JHdKU8QoITVbOm3d+p2ZTYg==}
    engines: {node: '>=20'}

  regex-recursion@6.0.2:
    resolution: {integrity: sha512-0YCaSCq2VRIebiaUviZNs0cBz1kg5kVS2UKUfNIx8YVs1cN3AV7NTctO5FOKBA+UT2BPJIWZauYHPqJODG50cg==}

  regex-utilities@2.3.0:
    resolution: {integrity: sha512-8VhliFJAWRaUiVvREIiW2NXXTmHs4vMNnSzuJVhscgmGav3g9VDxLrQndI3dZZVVdp0ZO/5v0xmX516/7M9cng==}

  regex@6.1.0:
    resolution: {integrity: sha512-6VwtthbV4o/7+OaAF9I5L5V3llLEsoPyq9P1JVXkedTP33c7MfCG0/5NOPcSJn0TzXcG9YUrR0gQSWioew3LDg==}

  require-directory@2.1.1:
    resolution: {integrity: sha512-fGxEI7+wsG9xrvdjsrlmL22OMTTiHRwAMroiEeMgq8gzoLC/PQr7RsRDSTLUg/bZAZtF+TVIkHc6/4RIKrui+Q==}
    engines: {node: '>=0.10.0'}

  rfdc@1.4.1:
    resolution: {integrity: sha512-q1b3N5QkRUWUl7iyylaaj3kOpIT0N2i9MqIEQXP73GVsN9cw3fdx8X63cEmWhJGi2PPCF23Ijp7ktmd39rawIA==}

  robust-predicates@3.0.3:
    resolution: {integrity: sha512-NS3levdsRIUOmiJ8FZWCP7LG3QpJyrs/TE0Zpf1yvZu8cAJJ6QMW92H1c7kWpdIHo8RvmLxN/o2JXTKHp74lUA==}

  rolldown@1.6.0:
    resolution: {integrity: sha512-H0C5vEUKNnSf+RE2ZAx4VHMOX8taWVXwTaQTXVvluKxJyew/IBeyK+WzAIobk4CkV7RGkxb43SVnggpsk4O3MQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true

  rollup@4.71.1:
    resolution: {integrity: sha512-5Wu/klxqKQmw8Nm0fihfD8bLQjvHMxaqp1sfJlfWg1mMkKpHcvxeBte2r3Jl1H9Dedm+BheVRtF6Arfsy0+0AQ==}
    engines: {node: '>=18.0.0', npm: '>=8.0.0'}
    hasBin: true

  rw@1.3.3:
    resolution: {integrity: sha512-PdhdWy89SiZogBLaw42zdeqtRJ//zFd2PgQavcICDUgJT5oW10QCRKbJ6bg4r0/UY2M6BWd5tkxuGFRvCkgfHQ==}

  sade@1.8.1:
    resolution: {integrity: sha512-xal3CZX1Xlo/k4ApwCFrHVACi9fBqJ7V+mwhBsuf/1IOKbBy098Fex+Wa/5QMubw09pSZ/u8EY8PWgevJsXp1A==}
    engines: {node: '>=6'}

  safe-buffer@5.2.1:
    resolution: {integrity: sha512-rp3So07KcdmmKbGvgaNxQSJr7bGVSVk5S9Eq1F+ppbRo70+YeaDxkw5Dd8NPN+GD6bjnYm2VuPuCXmpuYvmCXQ==}

  safer-buffer@2.1.2:
    resolution: {integrity: sha512-YZo3K82SD7Riyi0E1EQPojLz7kpepnSQI9IyPbHHg1XXXevb5dJI7tpyN2ADxGcQbHG7vcyRHk0cbwqcQriUtg==}

  saxen@11.2.0:
    resolution: {integrity: sha512-2bG564AAJcm/3vyZC0Uhs/mACrH+4AHMaKHKAB2M5xMqomUZa27FQ7MYaQGFKVcJk/MVzSEQ34A8QZWW+eiWEw==}
    engines: {node: '>= 20.12'}

  search-insights@2.17.3:
    resolution: {integrity: sha512-RQPdCYTa8A68uM2jwxoY842xDhvx3E5LFL1LxvxCNMev4o5mLuokczhzjAgGwUZBAmOKZknArSxLKmXtIi2AxQ==}

  semver@7.8.6:
    resolution: {integrity: sha512-9lpSSU4Mly3mrtruwLs1eLK6+gzbzqeBFwRNjIjE+9LuDpWdYctrQlQ3ej1Ilgi7gknpsTRnPoLP8DpCHqHIJw==}
    engines: {node: '>=10'}
    hasBin: true

  shell-quote@1.12.1:
    resolution: {integrity: sha512-sQ6hnTp4V2/qmAV5HniaAkzIuAO6BmdVkf4V98XJEXNP8PMDf5OLyPBGyia3cXuL24QSD3moZ36UFV3FgUyPZA==}
    engines: {node: '>= 0.4'}

  shiki@2.5.0:
    resolution: {integrity: sha512-mI//trrsaiCIPsja5CNfsyNOqgAZUb6VpJA+340toL42UpzQlXpwRV9nch69X6gaUxrr9kaOOa6e3y3uAkGFxQ==}

  sisteransi@2.0.1:
    resolution: {integrity: sha512-Xeg0ma58PRiVJnAZKotI4Re8LKcjRIvle3ynYviPguyb7NVYgMqnhCf0zQxxkKj26vxL0ZPsC9cicDyRDeZbwA==}
    engines: {node: '>=20'}

  skin-tone@2.0.0:
    resolution: {integrity: sha512-kUMbT1oBJCpgrnKoSr0o6wPtvRWT9W9UKvGLwfJYO2WuahZRHOpEyL1ckyMGgMWh0UdpmaoFqKKD29WTomNEGA==}
    engines: {node: '>=8'}

  source-map-js@1.3.0:
    resolution: {integrity: sha512-pdUVfIWcK0kCgK831ibqkZDcL7I9zljjOu0TQFnA+fiQ6y1CYqYB7RkTOHHO45FGMg5P/Mvk/+4ToQ7gAYAL5Q==}
    engines: {node: '>=6.0.0'}

  space-separated-tokens@2.0.2:
    resolution: {integrity: sha512-PEGlAwrG8yXGXRjW32fGbg66JAlOAwbObuqVoJpv/mRgoWDQfgH1wDPvtzWyUSNAXBGSk8h755YDbbcEy3SH2Q==}

  speakingurl@14.0.1:
    resolution: {integrity: sha512-1POYv7uv2gXoyGFpBCmpDVSNV74IfsWlDW216UPjbWufNf+bSU6GdbDsxdcxtfwb4xlI3yxzOTKClUosxARYrQ==}
    engines: {node: '>=0.10.0'}

  std-env@4.3.0:
    resolution: {integrity: sha512-OtU/EgQ1kIm5KwqQpBC6ZEMXrZRui11w8zgfTWp8cdO9B8OaPsbA8bTHO2P+HNo1VlUTGMVBwPhydu6poeXiag==}

  streamx@2.28.1:
    resolution: {integrity: sha512-zEzXb0s5Cds7tqMH6rhZ05lcJydCWiQPEwiNngVqzsxCc962vLY4Uw+mW7od8kDH258k2Uz/JrOkdIAAhSh9VA==}

  string-width@4.2.3:
    resolution: {integrity: sha512-wKyQRQpjJ0sIp62ErSZdGsjMJWsap5oRNihHhu6G7JVO/9jIB6UyevL+tXuOqrng8j/cxKTWyWUwvSTriiZz/g==}
    engines: {node: '>=8'}

  string-width@7.2.0:
    resolution: {integrity: sha512-tsaTIkKW9b4N+AEj+SVA+WhJzV7/zMhcSu78mLKWSk7cXMOSHsBKFWUs0fWwq8QyK3MgJBQRX6Gbi4kYbdvGkQ==}
    engines: {node: '>=18'}

  string-width@8.3.0:
    resolution: {integrity: sha512-ZbmZM0JCihQN91dWnxoipT2KOEyHqEyfRXUyjuRhW8b/xnqPDoq4gWEVApTVa9db2wN8mmoikgFBbjh71+cGeQ==}
    engines: {node: '>=20'}

  string_decoder@1.4.0:
    resolution: {integrity: sha512-r8azg21Y67ckRmeG0hHol5CeDXMs4ZFkFT6eXMO39hX7khvJcopBcYTCeWZ0rQXkMoPh8lVdbjmsOMGL8krxRQ==}

  stringify-entities@4.0.5:
    resolution: {integrity: sha512-jNuI2fNNw5ecxrWmgm90R3iH0Kc/94AQwoQWoSUYphWzvmUA2pjFG34H56Z7Z3FkvH3FpYwwewKAa97oQnPFhw==}

  strip-ansi@6.0.1:
    resolution: {integrity: sha512-Y38VPSHcqkFrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==}
    engines: {node: '>=8'}

  strip-ansi@7.2.0:
    resolution: {integrity: sha512-yDPMNjp4WyfYBkHnjIRLfca1i6KMyGCtsVgoKe/z1+6vukgaENdgGBZt+ZmKPc4gavvEZ5OgHfHdrazhgNyG7w==}
    engines: {node: '>=12'}

  strtok3@10.12.0:
    resolution: {integrity: sha512-Pac8oBU0FQ7V6FqY2SfVZvaeEGB98aHiipLbyfXmgDe/aJSNdoSoEo4J8nMn14EpL9g3haTI+PK+Q2CW1jo4GA==}
    engines: {node: '>=18'}

  superjson@2.2.7:
    resolution: {integrity: sha512-QK/H+tosbovdRvIuGqcWn8g3IxPZY7B8ZPowCAmWsV8bPvCk+bGMlZt90C4AxZjnzMO2WBRDacr1+0i1AOy/5g==}
    engines: {node: '>=16'}

  supports-color@7.2.0:
    resolution: {integrity: sha512-qpCAvRl9stuOHveKsn7HncJRvv501qIacKzQlO/+Lwxc9+0q2wLyv4Dfvt80/DPn2pqOBsJdDiogXGR9+OvwRw==}
    engines: {node: '>=8'}

  supports-hyperlinks@3.2.0:
    resolution: {integrity: sha512-zFObLMyZeEwzAoKCyu1B91U79K2t7ApXuQfo8OuxwXLDgcKxuwM+YvcbIhm6QWqz7mHUH1TVytR1PwVVjEuMig==}
    engines: {node: '>=14.18'}

  tabbable@6.5.3:
    resolution: {integrity: sha512-j4SIctxVKG30ZFqT+NETm1f6NS5fiE6WGCXvwvwnUTKB1GptoRzY1oHbBroG2B7aAalbCOVwXZouUXqgbwnEAQ==}

  tar-stream@3.3.0:
    resolution: {integrity: sha512-rQZZfW2Q4YDCFJyP8KFDG+gfMzcOHaMYq0gb9jzH2gsK0P5qXVpu+UoKE1qaZcs3/R6QVkJr2228nlZoM1V5PA==}

  teex@1.0.1:
    resolution: {integrity: sha512-eYE6iEI62Ni1H8oIa7KlDU6uQBtqr4Eajni3wX7rpfXD8ysFx8z0+dri+KWEPWpBsxXfxu58x/0jvTVT1ekOSg==}

  text-decoder@1.2.7:
    resolution: {integrity: sha512-vlLytXkeP4xvEq2otHeJfSQIRyWxo/oZGEbXrtEEF9Hnmrdly59sUbzZ/QgyWuLYHctCHxFF4tRQZNQ9k60ExQ==}

  thenify-all@1.6.0:
    resolution: {integrity: sha512-RNxQH/qI8/t3thXJDwcstUO4zeqo64+Uy/+sNVRBx4Xn2OX+OZ9oP+iJnNFqplFra2ZUVeKCSa2oVWi3T4uVmA==}
    engines: {node: '>=0.8'}

  thenify@3.3.1:
    resolution: {integrity: sha512-RVZSIV5IG10Hk3enotrhvz0T9em6cyHBLkH/YAZuKqd8hRkKhSfCGIcP2KUY0EPxndzANBmNllzWPwak+bheSw==}

  tinybench@6.2.7:
    resolution: {integrity: sha512-CO9+BMBghgpeuvBvpfD6JBr8BTYriqINlXMgiBuAOfRVeId67nXQVgpIbBq/nuT43hxQjq7F92rxWNo3bsZhJw==}
    engines: {node: '>=20.0.0'}

  tinyexec@1.6.0:
    resolution: {integrity: sha512-0NVlXz0MHQ2c6UkCEgasj3w0M8hMj3KBF1Gy35yH0yJtOowfcoRj3pei9jZYJz5a4Z4MMLL/S7/5d2Tg0fX4Cw==}
    engines: {node: '>=18'}

  tinyglobby@0.2.17:
    resolution: {integrity: sha512-wXR/dYpcqKmfWpEdZjiKJOwCNFndD0DMnrW/cYjVGttEkBfVgcLFHoNrlj47mjOVic9yyNu65alsgF4NQyTa2g==}
    engines: {node: '>=12.0.0'}

  token-types@6.2.2:
    resolution: {integrity: sha512-NKp83p861xYP2DLeZ64ZLr2sAge8ihIGMyt6f1Z5StZO52URrNN094/jATTFRWxJ/sIHnV2hhfitEZ83kgHYdA==}
    engines: {node: '>=14.16'}

  tr46@0.0.3:
    resolution: {integrity: sha512-N3WMsuqV66lT30CrXNbEjx4GEwlow3v6rr4mCcv6prnfwhS01rkgyFdjPNBYd9br7LpXV1+Emh01fHnq2Gdgrw==}

  trim-lines@3.0.1:
    resolution: {integrity: sha512-kRj8B+YHZCc9kQYdWfJB2/oUl9rA99qbowYYBtr4ui4mZyAQ2JpvVBd/6U2YloATfqBhBTSMhTpgBHtU0Mf3Rg==}

  tslib@2.9.1:
    resolution: {integrity: sha512-a4Ux9VKuIMHsOS7ENbEq6hK2ZGYIT27Rtl0E4eD9KqwxhKiQeMZE/9xb3IdYwWaSOyIBQLExhQgXDTYoiCxnWA==}

  turbo@2.11.19:
    resolution: {integrity: sha512-w59OBlcIVOVvHoUjI+O3HDg52oddBpObm/giA+h7xejue61rjsUz5Q0I45lB5QZYmV5Ck2ND9yCl13RN5fGM7A==}
    hasBin: true

  typed-query-selector@2.12.5:
    resolution: {integrity: sha512-0nhoRX8zwHj4Og04Hl8vVsfSQUslwbr48icgyBAkCm0UeQ2r2kXMbi6fsKb2vwhGSjev1AwBsA17SZfbnfSvWg==}

  typedoc-plugin-markdown@4.14.2:
    resolution: {integrity: sha512-noG7LyB7a9pv88DaGINvEg74wrc2SEMKntANgt8eI5siykGn+68YR5kb42Xflfd7eojNTTu6idPmPPdhV2IoIw==}
    engines: {node: '>= 18'}
    peerDependencies:
      typedoc: 0.28.x

  typedoc@0.28.20:
    resolution: {integrity: sha512-uSKqkh8Cr48vllnEy+jdaAgOeR6Y+QCBW7usgUsKj7gJEfR7stw9U/fE49LBnj2tPRKPY0c0EBJSWe9Appmplg==}
    engines: {node: '>= 18', pnpm: '>= 10'}
    hasBin: true
    peerDependencies:
      typescript: 5.0.x || 5.1.x || 5.2.x || 5.3.x || 5.4.x || 5.5.x || 5.6.x || 5.7.x || 5.8.x || 5.9.x || 6.0.x

  typescript@5.6.1-rc:
    resolution: {integrity: sha512-E3b2+1zEFu84jB0YQi9BORDjz9+jGbwwy1Zi3G0LUNw7a7cePUrHMRNy8aPh53nXpkFGVHSxIZo5vKTfYaFiBQ==}
    engines: {node: '>=14.17'}
    hasBin: true

  typescript@6.0.3:
    resolution: {integrity: sha512-y2TvuxSZPDyQakkFRPZHKFm+KKVqIisdg9/CZwm9ftvKXLP8NRWj38/ODjNbr43SsoXqNuAisEf1GdCxqWcdBw==}
    engines: {node: '>=14.17'}
    hasBin: true

  typescript@7.1.2:
    resolution: {integrity: sha512-cdQgy9zeZD9/O33DgeCRmRCC2Krndfwy28I/iE3smiIe94nXIxVHOHTWDa/uVFOXVjsUlc6IWAgtn7cGAVIEog==}
    engines: {node: '>=16.20.0'}
    hasBin: true

  uc.micro@2.1.0:
    resolution: {integrity: sha512-ARDJmphmdvUk6Glw7y9DQ2bFkKBHwQHLi2lsaH6PPmz/Ka9sFOBsBluozhDltWmnv9u/cF6Rt87znRTPV+yp/A==}

  uhyphen@0.2.0:
    resolution: {integrity: sha512-qz3o9CHXmJJPGBdqzab7qAYuW8kQGKNEuoHFYrBwV6hWIMcpAmxDLXojcHfFr9US1Pe6zUswEIJIbLI610fuqA==}

  uint8array-extras@1.6.0:
    resolution: {integrity: sha512-8iAasVS4wUx0gPLjH8Xtz2PeDzTSiy8QiLGu2DT3X5GU+egFEQhpnbtkehbAwjvDcxIERmCYcysiODFmE3Ud0Q==}
    engines: {node: '>=18'}

  undici-types@7.24.6:
    resolution: {integrity: sha512-WRNW+sJgj5OBN4/0JpHFqtqzhpbnV0GuB+OozA9gCL7a993SmU+1JBZCzLNxYsbMfIeDL+lTsphD5jN5N+n0zg==}

  undici-types@8.9.0:
    resolution: {integrity: sha512-KTDyRTYX8sWmKXAikPHHSyc63CRPETMctyjKFupcC6OBLXT3xsN0e9aF7m+mIXutFWpUXuedtowG7iLOzp0kQg==}

  unicode-emoji-modifier-base@1.0.0:
    resolution: {integrity: sha512-yLSH4py7oFH3oG/9K+XWrz1pSi3dfUrWEnInbxMfArOfc1+33BlGPQtLsOYwvdMy11AwUBetYuaRxSPqgkq+8g==}
    engines: {node: '>=4'}

  unist-util-is@6.0.2:
    resolution: {integrity: sha512-HVCAXUlyOkFxf2ep5B0ynE6lrmMpC0KJnlmc2tbmFnDyVRJF27n9LObAN+7IBI9ku+7vgiYwBOnp0666gH5RnA==}

  unist-util-position@5.0.0:
    resolution: {integrity: sha512-fucsC7HjXvkB5R3kTCO7kUjRdrS0BJt3M/FPxmHMBOm8JQi2BsHAHFsy27E0EolP8rp0NzXsJ+jNPyDWvOJZPA==}

  unist-util-stringify-position@4.0.0:
    resolution: {integrity: sha512-0ASV06AAoKCDkS2+xw5RXJywruurpbC4JZSm7nr7MOt1ojAzvyyaO+UxZf18j8FCF6kmzCZKcAgN/yu2gm2XgQ==}

  unist-util-visit-parents@6.1.0:
    resolution: {integrity: sha512-vKXxz6O38sKDj1mtx/k2cWvkkFBuYGx6uGrlzBkVeWCRF/F8sdI0j3Wbkz/5rVNRRuVc8UrgRdbCxNhmYXgP3w==}

  unist-util-visit@5.2.0:
    resolution: {integrity: sha512-fpsYs/VVoZxfGY9/j3FQpZmN8wdLJaV1Pt38AaJNZu9uKIHcFU3halCdBveEq1HGKO1OEfJY65w1zvoFV1b3qQ==}

  validate-npm-package-name@5.0.1:
    resolution: {integrity: sha512-OljLrQ9SQdOUqTaQxqL5dEfZWrXExyyWsozYlAWFawPVNuD83igl7uJD2RTkNMbniIYgt8l81eCJGIdQF7avLQ==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}

  vfile-message@4.0.4:
    resolution: {integrity: sha512-66ycRswIkNmHH9PHku7ADtv5RVwgIrOcuv3J8Svz6h4qgGRrKVa+9/neuKyJZUXyOpYwLTvS+whZ4R2urHHgQg==}

  vfile@6.0.4:
    resolution: {integrity: sha512-bNnhcuoou15B37zccgE6qQcJBYx2mD0MRz7znHDXF7OjBMwPN3Gk5O2o3l8qMDK+7ZzjqbUme53dwhNIUklcBw==}

  vite@5.4.21:
    resolution: {integrity: sha512-o5a9xKjbtuhY6Bi5S3+HvbRERmouabWbyUcpXXUA1u+GNUKoROi9byOJ8M0nHbHYHkYICiMlqxkg1KkYmm25Sw==}
    engines: {node: ^18.0.0 || >=20.0.0}
    hasBin: true
    peerDependencies:
      '@types/node': ^18.0.0 || >=20.0.0
      less: '*'
      lightningcss: ^1.21.0
      sass: '*'
      sass-embedded: '*'
      stylus: '*'
      sugarss: '*'
      terser: ^5.4.0
    peerDependenciesMeta:
      '@types/node':
        optional: true
      less:
        optional: true
      lightningcss:
        optional: true
      sass:
        optional: true
      sass-embedded:
        optional: true
      stylus:
        optional: true
      sugarss:
        optional: true
      terser:
        optional: true

  vite@8.4.6:
    resolution: {integrity: sha512-b1z0zEJbkB03Zew5iB1JBhEDjfukt/W8pSMyfe+nkXt6H5Etws8QMNrupnu2+sbvy8zwHmW7He47DrYXSgpdAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      '@types/node': ^20.19.0 || >=22.12.0
      '@vitejs/devtools': ^0.7.1 || ^0.8.0 || ^0.9.0
      esbuild: ^0.27.0 || ^0.28.0
      jiti: '>=1.21.0'
      less: ^4.0.0
      sass: ^1.70.0
      sass-embedded: ^1.70.0
      stylus: '>=0.54.8'
      sugarss: ^5.0.0
      terser: ^5.16.0
      tsx: ^4.8.1
      yaml: ^2.4.2
    peerDependenciesMeta:
      '@types/node':
        optional: true
      '@vitejs/devtools':
        optional: true
      esbuild:
        optional: true
      jiti:
        optional: true
      less:
        optional: true
      sass:
        optional: true
      sass-embedded:
        optional: true
      stylus:
        optional: true
      sugarss:
        optional: true
      terser:
        optional: true
      tsx:
        optional: true
      yaml:
        optional: true

  vitepress@1.6.4:
    resolution: {integrity: sha512-+2ym1/+0VVrbhNyRoFFesVvBvHAVMZMK0rw60E3X/5349M1GuVdKeazuksqopEdvkKwKGs21Q729jX81/bkBJg==}
    hasBin: true
    peerDependencies:
      markdown-it-mathjax3: ^4
      postcss: ^8
    peerDependenciesMeta:
      markdown-it-mathjax3:
        optional: true
      postcss:
        optional: true

  vitest@5.1.2:
    resolution: {integrity: sha512-VIa2wXV208WraXUbzH+dQUrGcFpPuaiRA8HlhXS8R6/sy9cynw6OMqGj8fmAlH1hot7huTCtWUE14+FdXU3eLw==}
    engines: {node: ^22.12.0 || ^24.0.0 || >=26.0.0}
    hasBin: true
    peerDependencies:
      '@edge-runtime/vm': '*'
      '@opentelemetry/api': ^1.9.0
      '@types/node': ^22.0.0 || >=24.0.0
      '@vitest/browser-playwright': 5.1.2
      '@vitest/browser-preview': 5.1.2
      '@vitest/browser-webdriverio': ^5.0.0-beta.5 || >=5.0.0
      '@vitest/coverage-istanbul': 5.1.2
      '@vitest/coverage-v8': 5.1.2
      '@vitest/ui': 5.1.2
      happy-dom: '*'
      jsdom: '*'
      vite: ^6.4.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      '@edge-runtime/vm':
        optional: true
      '@opentelemetry/api':
        optional: true
      '@types/node':
        optional: true
      '@vitest/browser-playwright':
        optional: true
      '@vitest/browser-preview':
        optional: true
      '@vitest/browser-webdriverio':
        optional: true
      '@vitest/coverage-istanbul':
        optional: true
      '@vitest/coverage-v8':
        optional: true
      '@vitest/ui':
        optional: true
      happy-dom:
        optional: true
      jsdom:
        optional: true

  vscode-jsonrpc@8.2.0:
    resolution: {integrity: sha512-C+r0eKJUIfiDIfwJhria30+TYWPtuHJXHtI7J0YlOmKAo7ogxP20T0zxB7HZQIFhIyvoBPwWskjxrvAtfjyZfA==}
    engines: {node: '>=14.0.0'}

  vscode-languageserver-protocol@3.17.5:
    resolution: {integrity: sha512-mb1bvRJN8SVznADSGWM9u/b07H7Ecg0I3OgXDuLdn307rl/J3A9YD6/eYOssqhecL27hK1IPZAsaqh00i/Jljg==}

  vscode-languageserver-textdocument@1.0.16:
    resolution: {integrity: sha512-qeNEuOi9a3qkqRf7Gfez2WL2VwlBTLCNekHBGO9kxPVUp9XuY15yfTJ9jwvOwKI0I2MhUUfZq95NSp+LK1CLQg==}

  vscode-languageserver-types@3.17.5:
    resolution: {integrity: sha512-Ld1VelNuX9pdF39h2Hgaeb5hEZM2Z3jUrrMgWQAu82jMtZp7p3vJT3BzToKtZI7NgQssZje5o0zryOrhQvzQAg==}

  vscode-uri@3.2.0:
    resolution: {integrity: sha512-m2gXo3bn0G1kT9InzMf07fTbqMbGtyckj3bH5ktLO+1Ssv+yiATZ4dhwaQv9UZWxJh6E9IFGnQyjgWVDWVBDrg==}

  vue-tsc@3.4.6:
    resolution: {integrity: sha512-9VwYBUSPC/mtfK9VjUVhXbaeITI94GLFNqln3RbvQ3loaa0lz//Lsoy3zptYm0ssNfk7PXWnlnc9LuAbFeMxyg==}
    hasBin: true
    peerDependencies:
      typescript: '>=5.0.0'

  vue@3.5.49:
    resolution: {integrity: sha512-J23BSeA2HLRetLV4H2Ed+fsR69h4OO519Nw12apESkst9B08fyK43p2keKD7yrXaPvvlezfi3IGm7xHi2d9aRw==}
    peerDependencies:
      typescript: '*'
    peerDependenciesMeta:
      typescript:
        optional: true

  webdriver-bidi-protocol@1.0.2:
    resolution: {integrity: sha512-nghazPI+J5RrLZ+qb6vMjC6l1/tnwqr2muVEax4Ufd6eIdcjeqNnhLsAxTG9s+7Zf4umgf0DrEwDC8CoU91nAA==}

  webidl-conversions@3.0.1:
    resolution: {integrity: sha512-2JAn3z8AR6rjK8Sm8orRC0h/bcl/DqL7tRPdGZ4I1CjdF+EaMLmYxBHyXuKL849eucPFhvBoxMsflfOb8kxaeQ==}

  whatwg-url@5.0.0:
    resolution: {integrity: sha512-saE57nupxk6v3HY35+jzBwYa0rKSy0XR8JSxZPwgLr7ys0IBzhGviA1/TUGJLmSVqs8pb9AnvICXEuOHLprYTw==}

  which@7.0.0:
    resolution: {integrity: sha512-RancgH2dmbLdHl6LRhEqvklWMgl/Hdnun0Y90KhBOLkMefg8Qa7/Zel8Sm+8HEcP6DEjzsWzpkuBQEZok58isA==}
    engines: {node: ^22.22.2 || ^24.15.0 || >=26.0.0}
    hasBin: true

  why-is-node-running@3.2.1:
    resolution: {integrity: sha512-Tb2FUhB4vUsGQlfSquQLYkApkuPAFQXGFzxWKHHumVz2dK+X1RUm/HnID4+TfIGYJ1kTcwOaCk/buYCEJr6YjQ==}
    engines: {node: '>=20.11'}
    hasBin: true

  workerpool@10.0.3:
    resolution: {integrity: sha512-6z2Iis68Wqth93/G/wJP9u+R3O+d2XTlgWChGCwuT1qLbBsOYueGRZuJ++v3mtDP5KjYdy+WzvWC+VWETSVXJA==}

  wrap-ansi@7.0.0:
    resolution: {integrity: sha512-YVGIj2kamLSTxw6NsZjoBxfSwsn0ycdesmc4p+Q21c5zPuZ1pl+NfxVdxPtdHvmNVOQ6XSYG4AUtyt/Fi7D16Q==}
    engines: {node: '>=10'}

  wrap-ansi@9.0.2:
    resolution: {integrity: sha512-42AtmgqjV+X1VpdOfyTGOYRi0/zsoLqtXQckTmqTeybT+BDIbM/Guxo7x3pE2vtpr1ok6xRqM9OpBe+Jyoqyww==}
    engines: {node: '>=18'}

  write-excel-file@4.1.23:
    resolution: {integrity: sha512-VYEiR67txclobqW09uqQq7vL2JQfxgjCXnStnSWcTBHeslYjEoRpATpDCXQEoOy7Vd8e2aAr4ssMtfvCnaWawg==}
    engines: {node: '>=18'}

  ws@8.23.4:
    resolution: {integrity: sha512-fCvBW950sCPQdxt9hnxMvBNfEuoVX+yoX47AfFV1lrNkH2UVa51ek9M44MbNYqJ8yL6akB3JNdzSYGjeDv3DMw==}
    engines: {node: '>=10.0.0'}
    peerDependencies:
      bufferutil: ^4.0.1
      utf-8-validate: '>=5.0.2'
    peerDependenciesMeta:
      bufferutil:
        optional: true
      utf-8-validate:
        optional: true

  y18n@5.0.8:
    resolution: {integrity: sha512-0pfFzegeDWJHJIAmTLRP2DwHjdF5s7jo9tuztdQxAhINCdvS+3nGINqPd00AphqJR/0LhANUS6/+7SCb98YOfA==}
    engines: {node: '>=10'}

  yaml@2.9.1:
    resolution: {integrity: sha512-3NxN8+78OdzbT7C/WjGsyfPAtJaN3FNDsWxv7Y7mcDsT/oOmgW8BpyQQFFBnvZE3j9Y2Sdz1ULFLezL7Eb2yFw==}
    engines: {node: '>= 14.6'}
    hasBin: true

  yargs-parser@20.2.9:
    resolution: {integrity: sha512-y11nGElTIV+CT3Zv9t7VKl+Q3hTQoT9a1Qzezhhl6Rp21gJ/IVTW7Z3y9EWXhuUBC2Shnf+DX0antecpAwSP8w==}
    engines: {node: '>=10'}

  yargs-parser@22.0.1:
    resolution: {integrity: sha512-gkUDz4TQOR0uDZku22nSnyeaCEpfoKlTKLGH1T5dpNU25rDX185GjC0y2xupfLAX0V+cxwjAoqREmh9XWqv5vQ==}
    engines: {node: ^20.19.0 || ^22.12.0 || >=23}

  yargs@16.2.2:
    resolution: {integrity: sha512-Nt9ZJjXTv5R8MHbqby/wXQ6Gi0Bb3TcYZkR1bzuL4yB2OxWPkXknz513gEF0GoA6tn00UpbPvERW8rzCuWCA6w==}
    engines: {node: '>=10'}

  yargs@18.2.1:
    resolution: {integrity: sha512-0jkW1G4tKoGBS83KX29iv8yjnnfWi2mpl/llURSvX+ldzzowcb7yfhGNWtoInymcYjRSqh1n/ZfcuJZoc/fZfQ==}
    engines: {node: ^20.19.0 || ^22.12.0 || >=23}

  zip-stream@7.0.5:
    resolution: {integrity: sha512-dSvYKdvLsAHCDqPOhIwk/q5CvuWtTB3Dgpoe0uVEFjTzIOAmsQpprX25InCvrvJsirEbu1OHyy67n/kAj1Sw/w==}
    engines: {node: '>=18'}

  zod@4.7.3:
    resolution: {integrity: sha512-N4x3/CJyZ+SUb0j05mCS8dRe/mL6/w+GfKgDUOInZ1SodEziD5XvzyuvjafW3T1zQsOFm0BFiXnY+DzH99U79g==}

  zwitch@2.0.4:
    resolution: {integrity: sha512-bXE4cR/kVZhKZX/RjPEflHaKVhUVl85noU3v6b8apfQEc1x4A+zBxjZ4lN8LqGd6WZ3dl98pY4o717VFmoPp+A==}

snapshots:

  '@algolia/abtesting@1.34.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/autocomplete-core@1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)(search-insights@2.17.3)':
    dependencies:
      '@algolia/autocomplete-plugin-algolia-insights': 1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)(search-insights@2.17.3)
      '@algolia/autocomplete-shared': 1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)
    transitivePeerDependencies:
      - '@algolia/client-search'
      - algoliasearch
      - search-insights

  '@algolia/autocomplete-plugin-algolia-insights@1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)(search-insights@2.17.3)':
    dependencies:
      '@algolia/autocomplete-shared': 1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)
      search-insights: 2.17.3
    transitivePeerDependencies:
      - '@algolia/client-search'
      - algoliasearch

  '@algolia/autocomplete-preset-algolia@1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)':
    dependencies:
      '@algolia/autocomplete-shared': 1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)
      '@algolia/client-search': 5.68.0
      algoliasearch: 5.68.0

  '@algolia/autocomplete-shared@1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)':
    dependencies:
      '@algolia/client-search': 5.68.0
      algoliasearch: 5.68.0

  '@algolia/client-abtesting@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/client-analytics@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/client-common@5.68.0': {}

  '@algolia/client-insights@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/client-personalization@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/client-query-suggestions@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/client-search@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/ingestion@1.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/monitoring@1.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/recommend@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  '@algolia/requester-browser-xhr@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0

  '@algolia/requester-fetch@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0

  '@algolia/requester-node-http@5.68.0':
    dependencies:
      '@algolia/client-common': 5.68.0

  '@andrewbranch/untar.js@1.0.4': {}

  '@arethetypeswrong/cli@0.18.6':
    dependencies:
      '@arethetypeswrong/core': 0.18.5
      chalk: 4.1.2
      cli-table3: 0.6.5
      commander: 10.0.1
      marked: 9.1.6
      marked-terminal: 7.3.1(marked@9.1.6)
      semver: 7.8.6

  '@arethetypeswrong/core@0.18.5':
    dependencies:
      '@andrewbranch/untar.js': 1.0.4
      '@loaderkit/resolve': 1.0.7
      cjs-module-lexer: 1.4.3
      fflate: 0.8.4
      lru-cache: 11.6.10
      semver: 7.8.6
      typescript: 5.6.1-rc
      validate-npm-package-name: 5.0.1

  '@babel/helper-string-parser@7.29.20': {}

  '@babel/helper-validator-identifier@7.29.20': {}

  '@babel/parser@7.29.21':
    dependencies:
      '@babel/types': 7.29.20

  '@babel/types@7.29.20':
    dependencies:
      '@babel/helper-string-parser': 7.29.20
      '@babel/helper-validator-identifier': 7.29.20

  '@borewit/text-codec@1.0.0': {}

  '@changesets/apply-release-plan@8.2.0':
    dependencies:
      '@changesets/config': 4.1.0
      '@changesets/format': 0.1.3
      '@changesets/git': 4.0.2
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      import-meta-resolve: 4.2.0
      jsonc-parser: 3.3.1
      semver: 7.8.6

  '@changesets/assemble-release-plan@7.1.0':
    dependencies:
      '@changesets/errors': 1.0.0
      '@changesets/get-dependents-graph': 3.0.1
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      semver: 7.8.6

  '@changesets/changelog-git@1.0.1':
    dependencies:
      '@changesets/types': 7.1.0

  '@changesets/cli@3.2.0':
    dependencies:
      '@changesets/apply-release-plan': 8.2.0
      '@changesets/assemble-release-plan': 7.1.0
      '@changesets/changelog-git': 1.0.1
      '@changesets/config': 4.1.0
      '@changesets/errors': 1.0.0
      '@changesets/get-dependents-graph': 3.0.1
      '@changesets/git': 4.0.2
      '@changesets/pre': 3.0.1
      '@changesets/read': 1.1.0
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      '@changesets/write': 1.1.1
      '@clack/prompts': 1.9.1
      '@manypkg/get-packages': 3.1.0
      '@pnpm/deps.graph-sequencer': 1100.0.1
      cac: 7.1.1
      import-meta-resolve: 4.2.0
      launch-editor: 2.14.2
      package-manager-detector: 1.11.0
      semver: 7.8.6
      tinyexec: 1.6.0

  '@changesets/config@4.1.0':
    dependencies:
      '@changesets/get-dependents-graph': 3.0.1
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      '@manypkg/get-packages': 3.1.0
      picomatch: 4.0.7

  '@changesets/errors@1.0.0': {}

  '@changesets/format@0.1.3':
    dependencies:
      package-manager-detector: 1.11.0
      tinyexec: 1.6.0

  '@changesets/get-dependents-graph@3.0.1':
    dependencies:
      '@changesets/types': 7.1.0
      semver: 7.8.6

  '@changesets/git@4.0.2':
    dependencies:
      '@changesets/errors': 1.0.0
      '@changesets/types': 7.1.0
      '@manypkg/get-packages': 3.1.0
      picomatch: 4.0.7
      tinyexec: 1.6.0

  '@changesets/parse@1.1.0':
    dependencies:
      '@changesets/types': 7.1.0
      yaml: 2.9.1

  '@changesets/pre@3.0.1':
    dependencies:
      '@changesets/errors': 1.0.0
      '@changesets/types': 7.1.0
      '@manypkg/get-packages': 3.1.0

  '@changesets/read@1.1.0':
    dependencies:
      '@changesets/git': 4.0.2
      '@changesets/parse': 1.1.0
      '@changesets/types': 7.1.0

  '@changesets/should-skip-package@1.0.1':
    dependencies:
      '@changesets/types': 7.1.0

  '@changesets/types@7.1.0': {}

  '@changesets/write@1.1.1':
    dependencies:
      '@changesets/format': 0.1.3
      '@changesets/types': 7.1.0
      human-id: 4.2.2
      yaml: 2.9.1

  '@clack/core@1.6.1':
    dependencies:
      fast-string-width: 3.0.2
      fast-wrap-ansi: 0.2.4
      sisteransi: 2.0.1

  '@clack/prompts@1.9.1':
    dependencies:
      '@clack/core': 1.6.1
      fast-string-width: 3.0.2
      fast-wrap-ansi: 0.2.4
      sisteransi: 2.0.1

  '@colors/colors@1.5.0':
    optional: true

  '@docsearch/css@3.8.2': {}

  '@docsearch/js@3.8.2(@algolia/client-search@5.68.0)(search-insights@2.17.3)':
    dependencies:
      '@docsearch/react': 3.8.2(@algolia/client-search@5.68.0)(search-insights@2.17.3)
      preact: 10.29.8
    transitivePeerDependencies:
      - '@algolia/client-search'
      - '@types/react'
      - preact-render-to-string
      - react
      - react-dom
      - search-insights

  '@docsearch/react@3.8.2(@algolia/client-search@5.68.0)(search-insights@2.17.3)':
    dependencies:
      '@algolia/autocomplete-core': 1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)(search-insights@2.17.3)
      '@algolia/autocomplete-preset-algolia': 1.17.7(@algolia/client-search@5.68.0)(algoliasearch@5.68.0)
      '@docsearch/css': 3.8.2
      algoliasearch: 5.68.0
    optionalDependencies:
      search-insights: 2.17.3
    transitivePeerDependencies:
      - '@algolia/client-search'

  '@esbuild/aix-ppc64@0.21.5':
    optional: true

  '@esbuild/android-arm64@0.21.5':
    optional: true

  '@esbuild/android-arm@0.21.5':
    optional: true

  '@esbuild/android-x64@0.21.5':
    optional: true

  '@esbuild/darwin-arm64@0.21.5':
    optional: true

  '@esbuild/darwin-x64@0.21.5':
    optional: true

  '@esbuild/freebsd-arm64@0.21.5':
    optional: true

  '@esbuild/freebsd-x64@0.21.5':
    optional: true

  '@esbuild/linux-arm64@0.21.5':
    optional: true

  '@esbuild/linux-arm@0.21.5':
    optional: true

  '@esbuild/linux-ia32@0.21.5':
    optional: true

  '@esbuild/linux-loong64@0.21.5':
    optional: true

  '@esbuild/linux-mips64el@0.21.5':
    optional: true

  '@esbuild/linux-ppc64@0.21.5':
    optional: true

  '@esbuild/linux-riscv64@0.21.5':
    optional: true

  '@esbuild/linux-s390x@0.21.5':
    optional: true

  '@esbuild/linux-x64@0.21.5':
    optional: true

  '@esbuild/netbsd-x64@0.21.5':
    optional: true

  '@esbuild/openbsd-x64@0.21.5':
    optional: true

  '@esbuild/sunos-x64@0.21.5':
    optional: true

  '@esbuild/win32-arm64@0.21.5':
    optional: true

  '@esbuild/win32-ia32@0.21.5':
    optional: true

  '@esbuild/win32-x64@0.21.5':
    optional: true

  '@gerrit0/mini-shiki@3.23.0':
    dependencies:
      '@shikijs/engine-oniguruma': 3.23.0
      '@shikijs/langs': 3.23.0
      '@shikijs/themes': 3.23.0
      '@shikijs/types': 3.23.0
      '@shikijs/vscode-textmate': 10.1.0

  '@iconify-json/simple-icons@1.2.108':
    dependencies:
      '@iconify/types': 2.0.0

  '@iconify/types@2.0.0': {}

  '@isaacs/nonrecursive-glob-match@1.2.0': {}

  '@jridgewell/resolve-uri@3.1.3': {}

  '@jridgewell/sourcemap-codec@1.6.0': {}

  '@jridgewell/trace-mapping@0.3.31':
    dependencies:
      '@jridgewell/resolve-uri': 3.1.3
      '@jridgewell/sourcemap-codec': 1.6.0

  '@loaderkit/resolve@1.0.7': {}

  '@manypkg/find-root@3.1.0':
    dependencies:
      '@manypkg/tools': 2.1.2

  '@manypkg/get-packages@3.1.0':
    dependencies:
      '@manypkg/find-root': 3.1.0
      '@manypkg/tools': 2.1.2

  '@manypkg/tools@2.1.2':
    dependencies:
      jju: 1.4.0
      tinyglobby: 0.2.17
      yaml: 2.9.1

  '@mdit/helper@1.2.1': {}

  '@mdit/plugin-katex@1.2.1':
    dependencies:
      '@mdit/plugin-tex': 1.3.0
      katex: 0.19.15

  '@mdit/plugin-tex@1.3.0':
    dependencies:
      '@mdit/helper': 1.2.1

  '@observablehq/plot@0.6.19':
    dependencies:
      d3: 7.9.2
      interval-tree-1d: 1.0.4
      isoformat: 0.2.1

  '@oxc-project/types@0.164.0': {}

  '@oxlint-tsgolint/darwin-arm64@7.1.2003':
    optional: true

  '@oxlint-tsgolint/darwin-x64@7.1.2003':
    optional: true

  '@oxlint-tsgolint/linux-arm64@7.1.2003':
    optional: true

  '@oxlint-tsgolint/linux-x64@7.1.2003':
    optional: true

  '@oxlint-tsgolint/win32-arm64@7.1.2003':
    optional: true

  '@oxlint-tsgolint/win32-x64@7.1.2003':
    optional: true

  '@oxlint/binding-android-arm-eabi@1.101.0':
    optional: true

  '@oxlint/binding-android-arm64@1.101.0':
    optional: true

  '@oxlint/binding-darwin-arm64@1.101.0':
    optional: true

  '@oxlint/binding-darwin-x64@1.101.0':
    optional: true

  '@oxlint/binding-freebsd-x64@1.101.0':
    optional: true

  '@oxlint/binding-linux-arm-gnueabihf@1.101.0':
    optional: true

  '@oxlint/binding-linux-arm-musleabihf@1.101.0':
    optional: true

  '@oxlint/binding-linux-arm64-gnu@1.101.0':
    optional: true

  '@oxlint/binding-linux-arm64-musl@1.101.0':
    optional: true

  '@oxlint/binding-linux-ppc64-gnu@1.101.0':
    optional: true

  '@oxlint/binding-linux-riscv64-gnu@1.101.0':
    optional: true

  '@oxlint/binding-linux-riscv64-musl@1.101.0':
    optional: true

  '@oxlint/binding-linux-s390x-gnu@1.101.0':
    optional: true

  '@oxlint/binding-linux-x64-gnu@1.101.0':
    optional: true

  '@oxlint/binding-linux-x64-musl@1.101.0':
    optional: true

  '@oxlint/binding-openharmony-arm64@1.101.0':
    optional: true

  '@oxlint/binding-win32-arm64-msvc@1.101.0':
    optional: true

  '@oxlint/binding-win32-ia32-msvc@1.101.0':
    optional: true

  '@oxlint/binding-win32-x64-msvc@1.101.0':
    optional: true

  '@pnpm/deps.graph-sequencer@1100.0.1': {}

  '@publint/pack@0.1.7':
    dependencies:
      tinyexec: 1.6.0

  '@puppeteer/browsers@3.3.3':
    dependencies:
      modern-tar: 0.8.7
      yargs: 18.2.1

  '@rolldown/binding-android-arm-eabi@1.6.0':
    optional: true

  '@rolldown/binding-android-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-x64@1.6.0':
    optional: true

  '@rolldown/binding-freebsd-x64@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    optional: true

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-musl@1.6.0':
    optional: true

  '@rolldown/binding-openharmony-arm64@1.6.0':
    optional: true

  '@rolldown/binding-wasm32-wasi@1.6.0':
    dependencies:
      '@oxc-project/types': 0.164.0
    optional: true

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    optional: true

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    optional: true

  '@rolldown/pluginutils@1.1.2': {}

  '@rollup/rollup-android-arm-eabi@4.71.1':
    optional: true

  '@rollup/rollup-android-arm64@4.71.1':
    optional: true

  '@rollup/rollup-android-x64@4.71.1':
    optional: true

  '@rollup/rollup-darwin-arm64@4.71.1':
    optional: true

  '@rollup/rollup-darwin-x64@4.71.1':
    optional: true

  '@rollup/rollup-freebsd-arm64@4.71.1':
    optional: true

  '@rollup/rollup-freebsd-x64@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm-gnueabihf@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm-musleabihf@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-loong64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-loong64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-ppc64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-ppc64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-riscv64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-riscv64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-s390x-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-x64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-x64-musl@4.71.1':
    optional: true

  '@rollup/rollup-openbsd-x64@4.71.1':
    optional: true

  '@rollup/rollup-openharmony-arm64@4.71.1':
    optional: true

  '@rollup/rollup-win32-arm64-msvc@4.71.1':
    optional: true

  '@rollup/rollup-win32-ia32-msvc@4.71.1':
    optional: true

  '@rollup/rollup-win32-x64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-win32-x64-msvc@4.71.1':
    optional: true

  '@shikijs/core@2.5.0':
    dependencies:
      '@shikijs/engine-javascript': 2.5.0
      '@shikijs/engine-oniguruma': 2.5.0
      '@shikijs/types': 2.5.0
      '@shikijs/vscode-textmate': 10.1.0
      '@types/hast': 3.0.5
      hast-util-to-html: 9.1.0

  '@shikijs/engine-javascript@2.5.0':
    dependencies:
      '@shikijs/types': 2.5.0
      '@shikijs/vscode-textmate': 10.1.0
      oniguruma-to-es: 3.1.1

  '@shikijs/engine-oniguruma@2.5.0':
    dependencies:
      '@shikijs/types': 2.5.0
      '@shikijs/vscode-textmate': 10.1.0

  '@shikijs/engine-oniguruma@3.23.0':
    dependencies:
      '@shikijs/types': 3.23.0
      '@shikijs/vscode-textmate': 10.1.0

  '@shikijs/langs@2.5.0':
    dependencies:
      '@shikijs/types': 2.5.0

  '@shikijs/langs@3.23.0':
    dependencies:
      '@shikijs/types': 3.23.0

  '@shikijs/themes@2.5.0':
    dependencies:
      '@shikijs/types': 2.5.0

  '@shikijs/themes@3.23.0':
    dependencies:
      '@shikijs/types': 3.23.0

  '@shikijs/transformers@2.5.0':
    dependencies:
      '@shikijs/core': 2.5.0
      '@shikijs/types': 2.5.0

  '@shikijs/types@2.5.0':
    dependencies:
      '@shikijs/vscode-textmate': 10.1.0
      '@types/hast': 3.0.5

  '@shikijs/types@3.23.0':
    dependencies:
      '@shikijs/vscode-textmate': 10.1.0
      '@types/hast': 3.0.5

  '@shikijs/vscode-textmate@10.1.0': {}

  '@sindresorhus/is@4.6.0': {}

  '@tokenizer/inflate@0.6.1(supports-color@7.2.0)':
    dependencies:
      debug: 4.4.3(supports-color@7.2.0)
      strtok3: 10.12.0
      token-types: 6.2.2
    transitivePeerDependencies:
      - supports-color

  '@tokenizer/token@1.0.0': {}

  '@turbo/darwin-64@2.11.19':
    optional: true

  '@turbo/darwin-arm64@2.11.19':
    optional: true

  '@turbo/linux-64@2.11.19':
    optional: true

  '@turbo/linux-arm64@2.11.19':
    optional: true

  '@turbo/windows-64@2.11.19':
    optional: true

  '@turbo/windows-arm64@2.11.19':
    optional: true

  '@types/chai@5.2.3':
    dependencies:
      '@types/deep-eql': 4.0.2
      assertion-error: 2.0.1

  '@types/deep-eql@4.0.2': {}

  '@types/estree@1.0.11': {}

  '@types/hast@3.0.5':
    dependencies:
      '@types/unist': 3.0.3

  '@types/linkify-it@5.0.0': {}

  '@types/markdown-it@14.2.0':
    dependencies:
      '@types/linkify-it': 5.0.0
      '@types/mdurl': 2.0.0

  '@types/mdast@4.0.4':
    dependencies:
      '@types/unist': 3.0.3

  '@types/mdurl@2.0.0': {}

  '@types/node@25.9.14':
    dependencies:
      undici-types: 7.24.6

  '@types/node@26.6.13':
    dependencies:
      undici-types: 8.9.0

  '@types/papaparse@5.5.3':
    dependencies:
      '@types/node': 26.6.13

  '@types/unist@3.0.3': {}

  '@types/web-bluetooth@0.0.21': {}

  '@types/which@3.0.4': {}

  '@typescript/typescript-aix-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-android-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-x64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm@7.1.2':
    optional: true

  '@typescript/typescript-linux-loong64@7.1.2':
    optional: true

  '@typescript/typescript-linux-mips64el@7.1.2':
    optional: true

  '@typescript/typescript-linux-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-linux-riscv64@7.1.2':
    optional: true

  '@typescript/typescript-linux-s390x@7.1.2':
    optional: true

  '@typescript/typescript-linux-x64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-sunos-x64@7.1.2':
    optional: true

  '@typescript/typescript-win32-arm64@7.1.2':
    optional: true

  '@typescript/typescript-win32-x64@7.1.2':
    optional: true

  '@ungap/structured-clone@1.4.1': {}

  '@uwdata/flechette@2.8.1':
    dependencies:
      '@uwdata/wk-geojson': 0.0.1

  '@uwdata/wk-geojson@0.0.1': {}

  '@vitejs/plugin-vue@5.2.4(vite@5.4.21(@types/node@26.6.13)(lightningcss@1.33.0))(vue@3.5.49(typescript@6.0.3))':
    dependencies:
      vite: 5.4.21(@types/node@26.6.13)(lightningcss@1.33.0)
      vue: 3.5.49(typescript@6.0.3)

  '@vitest/mocker@5.1.2(vite@8.4.6(@types/node@26.6.13)(yaml@2.9.1))':
    dependencies:
      '@jridgewell/trace-mapping': 0.3.31
      '@vitest/spy': 5.1.2
      estree-walker: 3.0.3
      magic-string: 1.5.4
    optionalDependencies:
      vite: 8.4.6(@types/node@26.6.13)(yaml@2.9.1)

  '@vitest/spy@5.1.2': {}

  '@volar/language-core@2.5.0-alpha.4':
    dependencies:
      '@volar/source-map': 2.5.0-alpha.4

  '@volar/language-service@2.5.0-alpha.4(typescript@6.0.3)':
    dependencies:
      '@volar/language-core': 2.5.0-alpha.4
      vscode-languageserver-protocol: 3.17.5
      vscode-languageserver-textdocument: 1.0.16
      vscode-uri: 3.2.0
    optionalDependencies:
      typescript: 6.0.3

  '@volar/source-map@2.5.0-alpha.4': {}

  '@volar/typescript@2.5.0-alpha.4(typescript@6.0.3)':
    dependencies:
      '@volar/language-core': 2.5.0-alpha.4
      '@volar/language-service': 2.5.0-alpha.4(typescript@6.0.3)
      path-browserify: 1.0.1
      vscode-uri: 3.2.0
    optionalDependencies:
      typescript: 6.0.3

  '@vue/compiler-core@3.5.49':
    dependencies:
      '@babel/parser': 7.29.21
      '@vue/shared': 3.5.49
      entities: 7.0.1
      estree-walker: 2.0.2
      source-map-js: 1.3.0

  '@vue/compiler-dom@3.5.49':
    dependencies:
      '@vue/compiler-core': 3.5.49
      '@vue/shared': 3.5.49

  '@vue/compiler-sfc@3.5.49':
    dependencies:
      '@babel/parser': 7.29.21
      '@vue/compiler-core': 3.5.49
      '@vue/compiler-dom': 3.5.49
      '@vue/compiler-ssr': 3.5.49
      '@vue/shared': 3.5.49
      estree-walker: 2.0.2
      magic-string: 0.30.21
      postcss: 8.5.35
      source-map-js: 1.3.0

  '@vue/compiler-ssr@3.5.49':
    dependencies:
      '@vue/compiler-dom': 3.5.49
      '@vue/shared': 3.5.49

  '@vue/devtools-api@7.7.10':
    dependencies:
      '@vue/devtools-kit': 7.7.10

  '@vue/devtools-kit@7.7.10':
    dependencies:
      '@vue/devtools-shared': 7.7.10
      birpc: 2.9.0
      hookable: 5.5.3
      mitt: 3.0.1
      perfect-debounce: 1.0.0
      speakingurl: 14.0.1
      superjson: 2.2.7

  '@vue/devtools-shared@7.7.10':
    dependencies:
      rfdc: 1.4.1

  '@vue/language-core@3.4.6':
    dependencies:
      '@volar/language-core': 2.5.0-alpha.4
      '@vue/compiler-dom': 3.5.49
      '@vue/shared': 3.5.49
      alien-signals: 3.2.1
      entities: 7.0.1
      muggle-string: 0.4.1
      path-browserify: 1.0.1
      picomatch: 4.0.7

  '@vue/reactivity@3.5.49':
    dependencies:
      '@vue/shared': 3.5.49

  '@vue/runtime-core@3.5.49':
    dependencies:
      '@vue/reactivity': 3.5.49
      '@vue/shared': 3.5.49

  '@vue/runtime-dom@3.5.49':
    dependencies:
      '@vue/reactivity': 3.5.49
      '@vue/runtime-core': 3.5.49
      '@vue/shared': 3.5.49
      csstype: 3.2.4

  '@vue/server-renderer@3.5.49':
    dependencies:
      '@vue/compiler-ssr': 3.5.49
      '@vue/runtime-dom': 3.5.49
      '@vue/shared': 3.5.49

  '@vue/shared@3.5.49': {}

  '@vueuse/core@12.8.2(typescript@6.0.3)':
    dependencies:
      '@types/web-bluetooth': 0.0.21
      '@vueuse/metadata': 12.8.2
      '@vueuse/shared': 12.8.2(typescript@6.0.3)
      vue: 3.5.49(typescript@6.0.3)
    transitivePeerDependencies:
      - typescript

  '@vueuse/integrations@12.8.2(focus-trap@7.8.0)(typescript@6.0.3)':
    dependencies:
      '@vueuse/core': 12.8.2(typescript@6.0.3)
      '@vueuse/shared': 12.8.2(typescript@6.0.3)
      vue: 3.5.49(typescript@6.0.3)
    optionalDependencies:
      focus-trap: 7.8.0
    transitivePeerDependencies:
      - typescript

  '@vueuse/metadata@12.8.2': {}

  '@vueuse/shared@12.8.2(typescript@6.0.3)':
    dependencies:
      vue: 3.5.49(typescript@6.0.3)
    transitivePeerDependencies:
      - typescript

  '@zip.js/zip.js@2.49.0': {}

  abort-controller@3.0.0:
    dependencies:
      event-target-shim: 5.0.1

  acorn@8.19.2: {}

  algoliasearch@5.68.0:
    dependencies:
      '@algolia/abtesting': 1.34.0
      '@algolia/client-abtesting': 5.68.0
      '@algolia/client-analytics': 5.68.0
      '@algolia/client-common': 5.68.0
      '@algolia/client-insights': 5.68.0
      '@algolia/client-personalization': 5.68.0
      '@algolia/client-query-suggestions': 5.68.0
      '@algolia/client-search': 5.68.0
      '@algolia/ingestion': 1.68.0
      '@algolia/monitoring': 1.68.0
      '@algolia/recommend': 5.68.0
      '@algolia/requester-browser-xhr': 5.68.0
      '@algolia/requester-fetch': 5.68.0
      '@algolia/requester-node-http': 5.68.0

  alien-signals@3.2.1: {}

  ansi-escapes@7.3.0:
    dependencies:
      environment: 1.1.0

  ansi-regex@5.0.1: {}

  ansi-regex@6.6.0: {}

  ansi-styles@4.3.0:
    dependencies:
      color-convert: 2.0.1

  ansi-styles@6.2.3: {}

  any-promise@1.3.0: {}

  apache-arrow@21.2.0:
    dependencies:
      '@types/node': 25.9.14
      flatbuffers: 25.9.23
      json-with-bigint: 3.5.14
      tslib: 2.9.1

  archiver-node@9.0.1(bare-buffer@3.7.5):
    dependencies:
      async: 3.2.6
      buffer-crc32: 1.0.0
      is-stream: 4.0.1
      normalize-path: 3.0.0
      readable-stream: 4.8.0
      readdir-glob: 4.0.1
      tar-stream: 3.3.0(bare-buffer@3.7.5)
      zip-stream: 7.0.5
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  argparse@2.0.1: {}

  arquero@8.0.3:
    dependencies:
      '@uwdata/flechette': 2.8.1
      acorn: 8.19.2

  assemblyscript@0.28.21:
    dependencies:
      binaryen: 131.0.0-nightly.20260721
      long: 5.3.2

  assertion-error@2.0.1: {}

  async@3.2.6: {}

  b4a@1.9.2: {}

  balanced-match@4.0.4: {}

  bare-buffer@3.7.5: {}

  bare-events@2.10.4: {}

  bare-fs@4.11.0(bare-buffer@3.7.5):
    dependencies:
      bare-events: 2.10.4
      bare-path: 3.1.3
      bare-stream: 2.13.5(bare-buffer@3.7.5)(bare-events@2.10.4)
      bare-url: 2.7.0
    optionalDependencies:
      bare-buffer: 3.7.5
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  bare-path@3.1.3: {}

  bare-stream@2.13.5(bare-buffer@3.7.5)(bare-events@2.10.4):
    dependencies:
      b4a: 1.9.2
      streamx: 2.28.1
      teex: 1.0.1
    optionalDependencies:
      bare-buffer: 3.7.5
      bare-events: 2.10.4
    transitivePeerDependencies:
      - react-native-b4a

  bare-url@2.7.0:
    dependencies:
      bare-buffer: 3.7.5
      bare-path: 3.1.3

  base64-js@1.5.1: {}

  binary-search-bounds@2.0.5: {}

  binaryen@131.0.0-nightly.20260721: {}

  birpc@2.9.0: {}

  boolbase@2.0.0: {}

  brace-expansion@5.1.6:
    dependencies:
      balanced-match: 4.0.4

  buffer-crc32@1.0.0: {}

  buffer@6.0.3:
    dependencies:
      base64-js: 1.5.1
      ieee754: 1.2.1

  cac@7.1.1: {}

  ccount@2.0.1: {}

  chai@6.3.0: {}

  chalk@4.1.2:
    dependencies:
      ansi-styles: 4.3.0
      supports-color: 7.2.0

  chalk@5.6.2: {}

  char-regex@1.0.2: {}

  character-entities-html4@2.1.0: {}

  character-entities-legacy@3.0.0: {}

  chromium-bidi@157.0.8090-0(devtools-protocol@0.0.1756183):
    dependencies:
      devtools-protocol: 0.0.1756183
      mitt: 3.0.1
      zod: 4.7.3

  cjs-module-lexer@1.4.3: {}

  cli-highlight@2.1.11:
    dependencies:
      chalk: 4.1.2
      highlight.js: 10.7.3
      mz: 2.7.0
      parse5: 5.1.1
      parse5-htmlparser2-tree-adapter: 6.0.1
      yargs: 16.2.2

  cli-table3@0.6.5:
    dependencies:
      string-width: 4.2.3
    optionalDependencies:
      '@colors/colors': 1.5.0

  cliui@7.0.4:
    dependencies:
      string-width: 4.2.3
      strip-ansi: 6.0.1
      wrap-ansi: 7.0.0

  cliui@9.0.1:
    dependencies:
      string-width: 7.2.0
      strip-ansi: 7.2.0
      wrap-ansi: 9.0.2

  color-convert@2.0.1:
    dependencies:
      color-name: 1.1.4

  color-name@1.1.4: {}

  comma-separated-tokens@2.0.3: {}

  commander@10.0.1: {}

  commander@15.1.0: {}

  commander@7.2.0: {}

  compress-commons@7.0.1:
    dependencies:
      crc-32: 1.2.2
      crc32-stream: 7.0.1
      is-stream: 4.0.1
      normalize-path: 3.0.0
      readable-stream: 4.8.0

  copy-anything@4.1.5: {}

  crc-32@1.2.2: {}

  crc32-stream@7.0.1:
    dependencies:
      crc-32: 1.2.2
      readable-stream: 4.8.0

  cross-fetch@4.1.0:
    dependencies:
      node-fetch: 2.7.0
    transitivePeerDependencies:
      - encoding

  css-select@7.0.0:
    dependencies:
      boolbase: 2.0.0
      css-what: 8.1.0
      domhandler: 6.0.2
      domutils: 4.2.0
      nth-check: 3.0.2

  css-what@8.1.0: {}

  cssomnom@0.1.13: {}

  csstype@3.2.4: {}

  d3-array@3.2.5:
    dependencies:
      internmap: 2.0.3

  d3-axis@3.0.1: {}

  d3-brush@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-drag: 3.0.1
      d3-interpolate: 3.0.2
      d3-selection: 3.0.1
      d3-transition: 3.0.2(d3-selection@3.0.1)

  d3-chord@3.0.2:
    dependencies:
      d3-path: 3.1.1

  d3-color@3.1.1: {}

  d3-contour@4.0.3:
    dependencies:
      d3-array: 3.2.5

  d3-delaunay@6.0.6:
    dependencies:
      delaunator: 5.1.0

  d3-dispatch@3.0.2: {}

  d3-drag@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-selection: 3.0.1

  d3-dsv@3.0.2:
    dependencies:
      commander: 7.2.0
      iconv-lite: 0.6.3
      rw: 1.3.3

  d3-ease@3.0.2: {}

  d3-fetch@3.0.2:
    dependencies:
      d3-dsv: 3.0.2

  d3-force@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-quadtree: 3.0.2
      d3-timer: 3.0.2

  d3-format@3.1.3: {}

  d3-geo@3.1.2:
    dependencies:
      d3-array: 3.2.5

  d3-hierarchy@3.1.3: {}

  d3-interpolate@3.0.2:
    dependencies:
      d3-color: 3.1.1

  d3-path@3.1.1: {}

  d3-polygon@3.0.2: {}

  d3-quadtree@3.0.2: {}

  d3-random@3.0.2: {}

  d3-scale-chromatic@3.1.1:
    dependencies:
      d3-color: 3.1.1
      d3-interpolate: 3.0.2
      d3-scale: 4.0.3

  d3-scale@4.0.3:
    dependencies:
      d3-array: 3.2.5
      d3-format: 3.1.3
      d3-interpolate: 3.0.2
      d3-time: 3.1.1
      d3-time-format: 4.1.1

  d3-selection@3.0.1: {}

  d3-shape@3.2.1:
    dependencies:
      d3-path: 3.1.1

  d3-time-format@4.1.1:
    dependencies:
      d3-time: 3.1.1

  d3-time@3.1.1:
    dependencies:
      d3-array: 3.2.5

  d3-timer@3.0.2: {}

  d3-transition@3.0.2(d3-selection@3.0.1):
    dependencies:
      d3-color: 3.1.1
      d3-dispatch: 3.0.2
      d3-ease: 3.0.2
      d3-interpolate: 3.0.2
      d3-selection: 3.0.1
      d3-timer: 3.0.2

  d3-zoom@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-drag: 3.0.1
      d3-interpolate: 3.0.2
      d3-selection: 3.0.1
      d3-transition: 3.0.2(d3-selection@3.0.1)

  d3@7.9.2:
    dependencies:
      d3-array: 3.2.5
      d3-axis: 3.0.1
      d3-brush: 3.0.1
      d3-chord: 3.0.2
      d3-color: 3.1.1
      d3-contour: 4.0.3
      d3-delaunay: 6.0.6
      d3-dispatch: 3.0.2
      d3-drag: 3.0.1
      d3-dsv: 3.0.2
      d3-ease: 3.0.2
      d3-fetch: 3.0.2
      d3-force: 3.0.1
      d3-format: 3.1.3
      d3-geo: 3.1.2
      d3-hierarchy: 3.1.3
      d3-interpolate: 3.0.2
      d3-path: 3.1.1
      d3-polygon: 3.0.2
      d3-quadtree: 3.0.2
      d3-random: 3.0.2
      d3-scale: 4.0.3
      d3-scale-chromatic: 3.1.1
      d3-selection: 3.0.1
      d3-shape: 3.2.1
      d3-time: 3.1.1
      d3-time-format: 4.1.1
      d3-timer: 3.0.2
      d3-transition: 3.0.2(d3-selection@3.0.1)
      d3-zoom: 3.0.1

  debug@4.4.3(supports-color@7.2.0):
    dependencies:
      ms: 2.1.3
    optionalDependencies:
      supports-color: 7.2.0

  delaunator@5.1.0:
    dependencies:
      robust-predicates: 3.0.3

  dequal@2.0.3: {}

  detect-libc@2.1.2: {}

  devlop@1.1.0:
    dependencies:
      dequal: 2.0.3

  devtools-protocol@0.0.1756183: {}

  dom-serializer@2.0.0:
    dependencies:
      domelementtype: 2.3.0
      domhandler: 5.0.3
      entities: 4.5.0

  dom-serializer@3.2.0:
    dependencies:
      domelementtype: 3.0.0
      domhandler: 6.0.2
      entities: 9.0.1

  domelementtype@2.3.0: {}

  domelementtype@3.0.0: {}

  domhandler@5.0.3:
    dependencies:
      domelementtype: 2.3.0

  domhandler@6.0.2:
    dependencies:
      domelementtype: 3.0.0

  domutils@3.2.2:
    dependencies:
      dom-serializer: 2.0.0
      domelementtype: 2.3.0
      domhandler: 5.0.3

  domutils@4.2.0:
    dependencies:
      dom-serializer: 3.2.0
      domelementtype: 3.0.0
      domhandler: 6.0.2

  emoji-regex-xs@1.0.0: {}

  emoji-regex@10.6.0: {}

  emoji-regex@8.0.0: {}

  emojilib@2.4.0: {}

  entities@4.5.0: {}

  entities@7.0.1: {}

  entities@9.0.1: {}

  environment@1.1.0: {}

  es-module-lexer@2.3.2: {}

  esbuild@0.21.5:
    optionalDependencies:
      '@esbuild/aix-ppc64': 0.21.5
      '@esbuild/android-arm': 0.21.5
      '@esbuild/android-arm64': 0.21.5
      '@esbuild/android-x64': 0.21.5
      '@esbuild/darwin-arm64': 0.21.5
      '@esbuild/darwin-x64': 0.21.5
      '@esbuild/freebsd-arm64': 0.21.5
      '@esbuild/freebsd-x64': 0.21.5
      '@esbuild/linux-arm': 0.21.5
      '@esbuild/linux-arm64': 0.21.5
      '@esbuild/linux-ia32': 0.21.5
      '@esbuild/linux-loong64': 0.21.5
      '@esbuild/linux-mips64el': 0.21.5
      '@esbuild/linux-ppc64': 0.21.5
      '@esbuild/linux-riscv64': 0.21.5
      '@esbuild/linux-s390x': 0.21.5
      '@esbuild/linux-x64': 0.21.5
      '@esbuild/netbsd-x64': 0.21.5
      '@esbuild/openbsd-x64': 0.21.5
      '@esbuild/sunos-x64': 0.21.5
      '@esbuild/win32-arm64': 0.21.5
      '@esbuild/win32-ia32': 0.21.5
      '@esbuild/win32-x64': 0.21.5

  escalade@3.2.0: {}

  estree-walker@2.0.2: {}

  estree-walker@3.0.3:
    dependencies:
      '@types/estree': 1.0.11

  event-target-shim@5.0.1: {}

  events-universal@1.0.1:
    dependencies:
      bare-events: 2.10.4
    transitivePeerDependencies:
      - bare-abort-controller

  events@3.3.0: {}

  expect-type@1.5.0: {}

  fast-check@5.0.1:
    dependencies:
      pure-rand: 8.4.2

  fast-fifo@1.3.2: {}

  fast-string-truncated-width@3.0.3: {}

  fast-string-width@3.0.2:
    dependencies:
      fast-string-truncated-width: 3.0.3

  fast-wrap-ansi@0.2.4:
    dependencies:
      fast-string-width: 3.0.2

  fastest-levenshtein@1.0.16: {}

  fdir@6.5.0(picomatch@4.0.7):
    optionalDependencies:
      picomatch: 4.0.7

  fflate@0.8.4: {}

  file-type@22.4.0(supports-color@7.2.0):
    dependencies:
      '@tokenizer/inflate': 0.6.1(supports-color@7.2.0)
      strtok3: 10.12.0
      token-types: 6.2.2
      uint8array-extras: 1.6.0
    transitivePeerDependencies:
      - supports-color

  flatbuffers@25.9.23: {}

  focus-trap@7.8.0:
    dependencies:
      tabbable: 6.5.3

  fsevents@2.3.3:
    optional: true

  fzstd@0.1.1: {}

  get-caller-file@2.0.5: {}

  get-east-asian-width@1.7.0: {}

  has-flag@4.0.0: {}

  hast-util-to-html@9.1.0:
    dependencies:
      '@types/hast': 3.0.5
      '@types/unist': 3.0.3
      ccount: 2.0.1
      comma-separated-tokens: 2.0.3
      hast-util-whitespace: 3.0.0
      html-void-elements: 3.0.0
      mdast-util-to-hast: 13.3.0
      property-information: 7.3.1
      space-separated-tokens: 2.0.2
      stringify-entities: 4.0.5
      zwitch: 2.0.4

  hast-util-whitespace@3.0.0:
    dependencies:
      '@types/hast': 3.0.5

  highlight.js@10.7.3: {}

  hookable@5.5.3: {}

  html-escaper@3.0.3: {}

  html-void-elements@3.0.0: {}

  htmlparser2@10.1.0:
    dependencies:
      domelementtype: 2.3.0
      domhandler: 5.0.3
      domutils: 3.2.2
      entities: 7.0.1

  human-id@4.2.2: {}

  hyparquet-compressors@1.1.6:
    dependencies:
      fzstd: 0.1.1
      hysnappy: 1.1.2

  hyparquet-writer@0.17.0:
    dependencies:
      hyparquet: 1.31.5

  hyparquet@1.31.5: {}

  hyparquet@1.35.6: {}

  hysnappy@1.1.2: {}

  iconv-lite@0.6.3:
    dependencies:
      safer-buffer: 2.1.2

  ieee754@1.2.1: {}

  import-meta-resolve@4.2.0: {}

  internmap@2.0.3: {}

  interval-tree-1d@1.0.4:
    dependencies:
      binary-search-bounds: 2.0.5

  is-any-array@3.0.0: {}

  is-fullwidth-code-point@3.0.0: {}

  is-stream@4.0.1: {}

  isexe@4.0.0: {}

  isoformat@0.2.1: {}

  jju@1.4.0: {}

  json-with-bigint@3.5.14: {}

  jsonc-parser@3.3.1: {}

  jstat@2.0.0: {}

  katex@0.19.15:
    dependencies:
      commander: 15.1.0

  launch-editor@2.14.2:
    dependencies:
      picocolors: 1.1.1
      shell-quote: 1.12.1

  lightningcss-android-arm64@1.33.0:
    optional: true

  lightningcss-darwin-arm64@1.33.0:
    optional: true

  lightningcss-darwin-x64@1.33.0:
    optional: true

  lightningcss-freebsd-x64@1.33.0:
    optional: true

  lightningcss-linux-arm-gnueabihf@1.33.0:
    optional: true

  lightningcss-linux-arm64-gnu@1.33.0:
    optional: true

  lightningcss-linux-arm64-musl@1.33.0:
    optional: true

  lightningcss-linux-x64-gnu@1.33.0:
    optional: true

  lightningcss-linux-x64-musl@1.33.0:
    optional: true

  lightningcss-win32-arm64-msvc@1.33.0:
    optional: true

  lightningcss-win32-x64-msvc@1.33.0:
    optional: true

  lightningcss@1.33.0:
    dependencies:
      detect-libc: 2.1.2
    optionalDependencies:
      lightningcss-android-arm64: 1.33.0
      lightningcss-darwin-arm64: 1.33.0
      lightningcss-darwin-x64: 1.33.0
      lightningcss-freebsd-x64: 1.33.0
      lightningcss-linux-arm-gnueabihf: 1.33.0
      lightningcss-linux-arm64-gnu: 1.33.0
      lightningcss-linux-arm64-musl: 1.33.0
      lightningcss-linux-x64-gnu: 1.33.0
      lightningcss-linux-x64-musl: 1.33.0
      lightningcss-win32-arm64-msvc: 1.33.0
      lightningcss-win32-x64-msvc: 1.33.0

  linkedom@0.18.15:
    dependencies:
      css-select: 7.0.0
      cssomnom: 0.1.13
      html-escaper: 3.0.3
      htmlparser2: 10.1.0
      uhyphen: 0.2.0

  linkify-it@5.0.5:
    dependencies:
      uc.micro: 2.1.0

  long@5.3.2: {}

  lru-cache@11.6.10: {}

  lunr@2.3.9: {}

  magic-string@0.30.21:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  magic-string@1.5.4:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  mark.js@8.11.1: {}

  markdown-it@14.5.0:
    dependencies:
      argparse: 2.0.1
      entities: 4.5.0
      linkify-it: 5.0.5
      mdurl: 2.1.0
      punycode.js: 2.3.1
      uc.micro: 2.1.0

  marked-terminal@7.3.1(marked@9.1.6):
    dependencies:
      ansi-escapes: 7.3.0
      ansi-regex: 6.6.0
      chalk: 5.6.2
      cli-highlight: 2.1.11
      cli-table3: 0.6.5
      marked: 9.1.6
      node-emoji: 2.2.0
      supports-hyperlinks: 3.2.0

  marked@9.1.6: {}

  mdast-util-to-hast@13.3.0:
    dependencies:
      '@types/hast': 3.0.5
      '@types/mdast': 4.0.4
      '@ungap/structured-clone': 1.4.1
      devlop: 1.1.0
      micromark-util-sanitize-uri: 2.0.1
      trim-lines: 3.0.1
      unist-util-position: 5.0.0
      unist-util-visit: 5.2.0
      vfile: 6.0.4

  mdurl@2.1.0: {}

  micromark-util-character@2.1.1:
    dependencies:
      micromark-util-symbol: 2.0.1
      micromark-util-types: 2.0.3

  micromark-util-encode@2.0.1: {}

  micromark-util-sanitize-uri@2.0.1:
    dependencies:
      micromark-util-character: 2.1.1
      micromark-util-encode: 2.0.1
      micromark-util-symbol: 2.0.1

  micromark-util-symbol@2.0.1: {}

  micromark-util-types@2.0.3: {}

  minimatch@10.2.6:
    dependencies:
      brace-expansion: 5.1.6

  minimatch@11.0.36:
    dependencies:
      '@isaacs/nonrecursive-glob-match': 1.2.0
      brace-expansion: 5.1.6

  minisearch@7.3.0: {}

  mitt@3.0.1: {}

  ml-array-max@2.0.0:
    dependencies:
      is-any-array: 3.0.0

  ml-array-min@2.0.0:
    dependencies:
      is-any-array: 3.0.0

  ml-array-rescale@2.0.0:
    dependencies:
      is-any-array: 3.0.0
      ml-array-max: 2.0.0
      ml-array-min: 2.0.0

  ml-matrix@6.15.1:
    dependencies:
      is-any-array: 3.0.0
      ml-array-rescale: 2.0.0

  modern-tar@0.8.7: {}

  mri@1.2.0: {}

  ms@2.1.3: {}

  muggle-string@0.4.1: {}

  mz@2.7.0:
    dependencies:
      any-promise: 1.3.0
      object-assign: 4.1.1
      thenify-all: 1.6.0

  nanoid@3.3.20: {}

  napi-windows-process-start-time@0.1.0:
    optional: true

  node-emoji@2.2.0:
    dependencies:
      '@sindresorhus/is': 4.6.0
      char-regex: 1.0.2
      emojilib: 2.4.0
      skin-tone: 2.0.0

  node-fetch@2.7.0:
    dependencies:
      whatwg-url: 5.0.0

  normalize-path@3.0.0: {}

  npyjs@1.2.0:
    dependencies:
      cross-fetch: 4.1.0
    transitivePeerDependencies:
      - encoding

  nth-check@3.0.2:
    dependencies:
      boolbase: 2.0.0

  numfmt@4.2.0: {}

  object-assign@4.1.1: {}

  obug@3.0.0: {}

  oniguruma-to-es@3.1.1:
    dependencies:
      emoji-regex-xs: 1.0.0
      regex: 6.1.0
      regex-recursion: 6.0.2

  oxlint-tsgolint@7.1.2003:
    optionalDependencies:
      '@oxlint-tsgolint/darwin-arm64': 7.1.2003
      '@oxlint-tsgolint/darwin-x64': 7.1.2003
      '@oxlint-tsgolint/linux-arm64': 7.1.2003
      '@oxlint-tsgolint/linux-x64': 7.1.2003
      '@oxlint-tsgolint/win32-arm64': 7.1.2003
      '@oxlint-tsgolint/win32-x64': 7.1.2003

  oxlint@1.101.0(oxlint-tsgolint@7.1.2003):
    optionalDependencies:
      '@oxlint/binding-android-arm-eabi': 1.101.0
      '@oxlint/binding-android-arm64': 1.101.0
      '@oxlint/binding-darwin-arm64': 1.101.0
      '@oxlint/binding-darwin-x64': 1.101.0
      '@oxlint/binding-freebsd-x64': 1.101.0
      '@oxlint/binding-linux-arm-gnueabihf': 1.101.0
      '@oxlint/binding-linux-arm-musleabihf': 1.101.0
      '@oxlint/binding-linux-arm64-gnu': 1.101.0
      '@oxlint/binding-linux-arm64-musl': 1.101.0
      '@oxlint/binding-linux-ppc64-gnu': 1.101.0
      '@oxlint/binding-linux-riscv64-gnu': 1.101.0
      '@oxlint/binding-linux-riscv64-musl': 1.101.0
      '@oxlint/binding-linux-s390x-gnu': 1.101.0
      '@oxlint/binding-linux-x64-gnu': 1.101.0
      '@oxlint/binding-linux-x64-musl': 1.101.0
      '@oxlint/binding-openharmony-arm64': 1.101.0
      '@oxlint/binding-win32-arm64-msvc': 1.101.0
      '@oxlint/binding-win32-ia32-msvc': 1.101.0
      '@oxlint/binding-win32-x64-msvc': 1.101.0
      oxlint-tsgolint: 7.1.2003

  package-manager-detector@1.11.0: {}

  pako@3.0.3: {}

  papaparse@5.7.2: {}

  parse5-htmlparser2-tree-adapter@6.0.1:
    dependencies:
      parse5: 6.0.1

  parse5@5.1.1: {}

  parse5@6.0.1: {}

  path-browserify@1.0.1: {}

  perfect-debounce@1.0.0: {}

  picocolors@1.1.1: {}

  picomatch@4.0.7: {}

  playwright-core@1.66.1: {}

  postcss@8.5.35:
    dependencies:
      nanoid: 3.3.20
      picocolors: 1.1.1
      source-map-js: 1.3.0

  preact@10.29.8: {}

  prettier@3.10.3: {}

  process@0.11.10: {}

  property-information@7.3.1: {}

  publint@0.3.25:
    dependencies:
      '@publint/pack': 0.1.7
      package-manager-detector: 1.11.0
      picocolors: 1.1.1
      sade: 1.8.1

  punycode.js@2.3.1: {}

  puppeteer-core@26.3.0:
    dependencies:
      '@puppeteer/browsers': 3.3.3
      chromium-bidi: 157.0.8090-0(devtools-protocol@0.0.1756183)
      devtools-protocol: 0.0.1756183
      typed-query-selector: 2.12.5
      webdriver-bidi-protocol: 1.0.2
      ws: 8.23.4
    transitivePeerDependencies:
      - bufferutil
      - proxy-agent
      - utf-8-validate
      - yauzl

  pure-rand@8.4.2: {}

  readable-stream@4.8.0:
    dependencies:
      abort-controller: 3.0.0
      buffer: 6.0.3
      events: 3.3.0
      process: 0.11.10
      string_decoder: 1.4.0

  readdir-glob@4.0.1:
    dependencies:
      minimatch: 11.0.36

  regex-recursion@6.0.2:
    dependencies:
      regex-utilities: 2.3.0

  regex-utilities@2.3.0: {}

  regex@6.1.0:
    dependencies:
      regex-utilities: 2.3.0

  require-directory@2.1.1: {}

  rfdc@1.4.1: {}

  robust-predicates@3.0.3: {}

  rolldown@1.6.0:
    dependencies:
      '@oxc-project/types': 0.164.0
      '@rolldown/pluginutils': 1.1.2
    optionalDependencies:
      '@rolldown/binding-android-arm-eabi': 1.6.0
      '@rolldown/binding-android-arm64': 1.6.0
      '@rolldown/binding-darwin-arm64': 1.6.0
      '@rolldown/binding-darwin-x64': 1.6.0
      '@rolldown/binding-freebsd-x64': 1.6.0
      '@rolldown/binding-linux-arm-gnueabihf': 1.6.0
      '@rolldown/binding-linux-arm64-gnu': 1.6.0
      '@rolldown/binding-linux-arm64-musl': 1.6.0
      '@rolldown/binding-linux-ppc64-gnu': 1.6.0
      '@rolldown/binding-linux-s390x-gnu': 1.6.0
      '@rolldown/binding-linux-x64-gnu': 1.6.0
      '@rolldown/binding-linux-x64-musl': 1.6.0
      '@rolldown/binding-openharmony-arm64': 1.6.0
      '@rolldown/binding-wasm32-wasi': 1.6.0
      '@rolldown/binding-win32-arm64-msvc': 1.6.0
      '@rolldown/binding-win32-x64-msvc': 1.6.0

  rollup@4.71.1:
    dependencies:
      '@types/estree': 1.0.11
    optionalDependencies:
      '@rollup/rollup-android-arm-eabi': 4.71.1
      '@rollup/rollup-android-arm64': 4.71.1
      '@rollup/rollup-android-x64': 4.71.1
      '@rollup/rollup-darwin-arm64': 4.71.1
      '@rollup/rollup-darwin-x64': 4.71.1
      '@rollup/rollup-freebsd-arm64': 4.71.1
      '@rollup/rollup-freebsd-x64': 4.71.1
      '@rollup/rollup-linux-arm-gnueabihf': 4.71.1
      '@rollup/rollup-linux-arm-musleabihf': 4.71.1
      '@rollup/rollup-linux-arm64-gnu': 4.71.1
      '@rollup/rollup-linux-arm64-musl': 4.71.1
      '@rollup/rollup-linux-loong64-gnu': 4.71.1
      '@rollup/rollup-linux-loong64-musl': 4.71.1
      '@rollup/rollup-linux-ppc64-gnu': 4.71.1
      '@rollup/rollup-linux-ppc64-musl': 4.71.1
      '@rollup/rollup-linux-riscv64-gnu': 4.71.1
      '@rollup/rollup-linux-riscv64-musl': 4.71.1
      '@rollup/rollup-linux-s390x-gnu': 4.71.1
      '@rollup/rollup-linux-x64-gnu': 4.71.1
      '@rollup/rollup-linux-x64-musl': 4.71.1
      '@rollup/rollup-openbsd-x64': 4.71.1
      '@rollup/rollup-openharmony-arm64': 4.71.1
      '@rollup/rollup-win32-arm64-msvc': 4.71.1
      '@rollup/rollup-win32-ia32-msvc': 4.71.1
      '@rollup/rollup-win32-x64-gnu': 4.71.1
      '@rollup/rollup-win32-x64-msvc': 4.71.1
      fsevents: 2.3.3

  rw@1.3.3: {}

  sade@1.8.1:
    dependencies:
      mri: 1.2.0

  safe-buffer@5.2.1: {}

  safer-buffer@2.1.2: {}

  saxen@11.2.0: {}

  search-insights@2.17.3: {}

  semver@7.8.6: {}

  shell-quote@1.12.1: {}

  shiki@2.5.0:
    dependencies:
      '@shikijs/core': 2.5.0
      '@shikijs/engine-javascript': 2.5.0
      '@shikijs/engine-oniguruma': 2.5.0
      '@shikijs/langs': 2.5.0
      '@shikijs/themes': 2.5.0
      '@shikijs/types': 2.5.0
      '@shikijs/vscode-textmate': 10.1.0
      '@types/hast': 3.0.5

  sisteransi@2.0.1: {}

  skin-tone@2.0.0:
    dependencies:
      unicode-emoji-modifier-base: 1.0.0

  source-map-js@1.3.0: {}

  space-separated-tokens@2.0.2: {}

  speakingurl@14.0.1: {}

  std-env@4.3.0: {}

  streamx@2.28.1:
    dependencies:
      events-universal: 1.0.1
      fast-fifo: 1.3.2
      text-decoder: 1.2.7
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  string-width@4.2.3:
    dependencies:
      emoji-regex: 8.0.0
      is-fullwidth-code-point: 3.0.0
      strip-ansi: 6.0.1

  string-width@7.2.0:
    dependencies:
      emoji-regex: 10.6.0
      get-east-asian-width: 1.7.0
      strip-ansi: 7.2.0

  string-width@8.3.0:
    dependencies:
      get-east-asian-width: 1.7.0
      strip-ansi: 7.2.0

  string_decoder@1.4.0:
    dependencies:
      safe-buffer: 5.2.1

  stringify-entities@4.0.5:
    dependencies:
      character-entities-html4: 2.1.0
      character-entities-legacy: 3.0.0

  strip-ansi@6.0.1:
    dependencies:
      ansi-regex: 5.0.1

  strip-ansi@7.2.0:
    dependencies:
      ansi-regex: 6.6.0

  strtok3@10.12.0:
    dependencies:
      '@tokenizer/token': 1.0.0

  superjson@2.2.7:
    dependencies:
      copy-anything: 4.1.5

  supports-color@7.2.0:
    dependencies:
      has-flag: 4.0.0

  supports-hyperlinks@3.2.0:
    dependencies:
      has-flag: 4.0.0
      supports-color: 7.2.0

  tabbable@6.5.3: {}

  tar-stream@3.3.0(bare-buffer@3.7.5):
    dependencies:
      b4a: 1.9.2
      bare-fs: 4.11.0(bare-buffer@3.7.5)
      fast-fifo: 1.3.2
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  teex@1.0.1:
    dependencies:
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  text-decoder@1.2.7:
    dependencies:
      b4a: 1.9.2
    transitivePeerDependencies:
      - react-native-b4a

  thenify-all@1.6.0:
    dependencies:
      thenify: 3.3.1

  thenify@3.3.1:
    dependencies:
      any-promise: 1.3.0

  tinybench@6.2.7: {}

  tinyexec@1.6.0: {}

  tinyglobby@0.2.17:
    dependencies:
      fdir: 6.5.0(picomatch@4.0.7)
      picomatch: 4.0.7

  token-types@6.2.2:
    dependencies:
      '@borewit/text-codec': 1.0.0
      '@tokenizer/token': 1.0.0
      ieee754: 1.2.1

  tr46@0.0.3: {}

  trim-lines@3.0.1: {}

  tslib@2.9.1: {}

  turbo@2.11.19:
    optionalDependencies:
      '@turbo/darwin-64': 2.11.19
      '@turbo/darwin-arm64': 2.11.19
      '@turbo/linux-64': 2.11.19
      '@turbo/linux-arm64': 2.11.19
      '@turbo/windows-64': 2.11.19
      '@turbo/windows-arm64': 2.11.19

  typed-query-selector@2.12.5: {}

  typedoc-plugin-markdown@4.14.2(typedoc@0.28.20(typescript@6.0.3)):
    dependencies:
      typedoc: 0.28.20(typescript@6.0.3)

  typedoc@0.28.20(typescript@6.0.3):
    dependencies:
      '@gerrit0/mini-shiki': 3.23.0
      lunr: 2.3.9
      markdown-it: 14.5.0
      minimatch: 10.2.6
      typescript: 6.0.3
      yaml: 2.9.1

  typescript@5.6.1-rc: {}

  typescript@6.0.3: {}

  typescript@7.1.2:
    optionalDependencies:
      '@typescript/typescript-aix-ppc64': 7.1.2
      '@typescript/typescript-android-arm64': 7.1.2
      '@typescript/typescript-darwin-arm64': 7.1.2
      '@typescript/typescript-darwin-x64': 7.1.2
      '@typescript/typescript-freebsd-arm64': 7.1.2
      '@typescript/typescript-freebsd-x64': 7.1.2
      '@typescript/typescript-linux-arm': 7.1.2
      '@typescript/typescript-linux-arm64': 7.1.2
      '@typescript/typescript-linux-loong64': 7.1.2
      '@typescript/typescript-linux-mips64el': 7.1.2
      '@typescript/typescript-linux-ppc64': 7.1.2
      '@typescript/typescript-linux-riscv64': 7.1.2
      '@typescript/typescript-linux-s390x': 7.1.2
      '@typescript/typescript-linux-x64': 7.1.2
      '@typescript/typescript-netbsd-arm64': 7.1.2
      '@typescript/typescript-netbsd-x64': 7.1.2
      '@typescript/typescript-openbsd-arm64': 7.1.2
      '@typescript/typescript-openbsd-x64': 7.1.2
      '@typescript/typescript-sunos-x64': 7.1.2
      '@typescript/typescript-win32-arm64': 7.1.2
      '@typescript/typescript-win32-x64': 7.1.2

  uc.micro@2.1.0: {}

  uhyphen@0.2.0: {}

  uint8array-extras@1.6.0: {}

  undici-types@7.24.6: {}

  undici-types@8.9.0: {}

  unicode-emoji-modifier-base@1.0.0: {}

  unist-util-is@6.0.2:
    dependencies:
      '@types/unist': 3.0.3

  unist-util-position@5.0.0:
    dependencies:
      '@types/unist': 3.0.3

  unist-util-stringify-position@4.0.0:
    dependencies:
      '@types/unist': 3.0.3

  unist-util-visit-parents@6.1.0:
    dependencies:
      '@types/unist': 3.0.3
      unist-util-is: 6.0.2

  unist-util-visit@5.2.0:
    dependencies:
      '@types/unist': 3.0.3
      unist-util-is: 6.0.2
      unist-util-visit-parents: 6.1.0

  validate-npm-package-name@5.0.1: {}

  vfile-message@4.0.4:
    dependencies:
      '@types/unist': 3.0.3
      unist-util-stringify-position: 4.0.0

  vfile@6.0.4:
    dependencies:
      '@types/unist': 3.0.3
      vfile-message: 4.0.4

  vite@5.4.21(@types/node@26.6.13)(lightningcss@1.33.0):
    dependencies:
      esbuild: 0.21.5
      postcss: 8.5.35
      rollup: 4.71.1
    optionalDependencies:
      '@types/node': 26.6.13
      fsevents: 2.3.3
      lightningcss: 1.33.0

  vite@8.4.6(@types/node@26.6.13)(yaml@2.9.1):
    dependencies:
      lightningcss: 1.33.0
      picomatch: 4.0.7
      postcss: 8.5.35
      rolldown: 1.6.0
      tinyglobby: 0.2.17
    optionalDependencies:
      '@types/node': 26.6.13
      fsevents: 2.3.3
      napi-windows-process-start-time: 0.1.0
      yaml: 2.9.1

  vitepress@1.6.4(@algolia/client-search@5.68.0)(@types/node@26.6.13)(lightningcss@1.33.0)(postcss@8.5.35)(search-insights@2.17.3)(typescript@6.0.3):
    dependencies:
      '@docsearch/css': 3.8.2
      '@docsearch/js': 3.8.2(@algolia/client-search@5.68.0)(search-insights@2.17.3)
      '@iconify-json/simple-icons': 1.2.108
      '@shikijs/core': 2.5.0
      '@shikijs/transformers': 2.5.0
      '@shikijs/types': 2.5.0
      '@types/markdown-it': 14.2.0
      '@vitejs/plugin-vue': 5.2.4(vite@5.4.21(@types/node@26.6.13)(lightningcss@1.33.0))(vue@3.5.49(typescript@6.0.3))
      '@vue/devtools-api': 7.7.10
      '@vue/shared': 3.5.49
      '@vueuse/core': 12.8.2(typescript@6.0.3)
      '@vueuse/integrations': 12.8.2(focus-trap@7.8.0)(typescript@6.0.3)
      focus-trap: 7.8.0
      mark.js: 8.11.1
      minisearch: 7.3.0
      shiki: 2.5.0
      vite: 5.4.21(@types/node@26.6.13)(lightningcss@1.33.0)
      vue: 3.5.49(typescript@6.0.3)
    optionalDependencies:
      postcss: 8.5.35
    transitivePeerDependencies:
      - '@algolia/client-search'
      - '@types/node'
      - '@types/react'
      - async-validator
      - axios
      - change-case
      - drauu
      - fuse.js
      - idb-keyval
      - jwt-decode
      - less
      - lightningcss
      - nprogress
      - preact-render-to-string
      - qrcode
      - react
      - react-dom
      - sass
      - sass-embedded
      - search-insights
      - sortablejs
      - stylus
      - sugarss
      - terser
      - typescript
      - universal-cookie

  vitest@5.1.2(@types/node@26.6.13)(vite@8.4.6(@types/node@26.6.13)(yaml@2.9.1)):
    dependencies:
      '@types/chai': 5.2.3
      '@vitest/mocker': 5.1.2(vite@8.4.6(@types/node@26.6.13)(yaml@2.9.1))
      chai: 6.3.0
      es-module-lexer: 2.3.2
      expect-type: 1.5.0
      magic-string: 1.5.4
      obug: 3.0.0
      picomatch: 4.0.7
      std-env: 4.3.0
      tinybench: 6.2.7
      tinyexec: 1.6.0
      tinyglobby: 0.2.17
      vite: 8.4.6(@types/node@26.6.13)(yaml@2.9.1)
      why-is-node-running: 3.2.1
    optionalDependencies:
      '@types/node': 26.6.13
    transitivePeerDependencies:
      - msw

  vscode-jsonrpc@8.2.0: {}

  vscode-languageserver-protocol@3.17.5:
    dependencies:
      vscode-jsonrpc: 8.2.0
      vscode-languageserver-types: 3.17.5

  vscode-languageserver-textdocument@1.0.16: {}

  vscode-languageserver-types@3.17.5: {}

  vscode-uri@3.2.0: {}

  vue-tsc@3.4.6(typescript@6.0.3):
    dependencies:
      '@volar/typescript': 2.5.0-alpha.4(typescript@6.0.3)
      '@vue/language-core': 3.4.6
      typescript: 6.0.3

  vue@3.5.49(typescript@6.0.3):
    dependencies:
      '@vue/compiler-dom': 3.5.49
      '@vue/compiler-sfc': 3.5.49
      '@vue/runtime-dom': 3.5.49
      '@vue/server-renderer': 3.5.49
      '@vue/shared': 3.5.49
    optionalDependencies:
      typescript: 6.0.3

  webdriver-bidi-protocol@1.0.2: {}

  webidl-conversions@3.0.1: {}

  whatwg-url@5.0.0:
    dependencies:
      tr46: 0.0.3
      webidl-conversions: 3.0.1

  which@7.0.0:
    dependencies:
      isexe: 4.0.0

  why-is-node-running@3.2.1: {}

  workerpool@10.0.3: {}

  wrap-ansi@7.0.0:
    dependencies:
      ansi-styles: 4.3.0
      string-width: 4.2.3
      strip-ansi: 6.0.1

  wrap-ansi@9.0.2:
    dependencies:
      ansi-styles: 6.2.3
      string-width: 7.2.0
      strip-ansi: 7.2.0

  write-excel-file@4.1.23(bare-buffer@3.7.5):
    dependencies:
      archiver-node: 9.0.1(bare-buffer@3.7.5)
      fflate: 0.8.4
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  ws@8.23.4: {}

  y18n@5.0.8: {}

  yaml@2.9.1: {}

  yargs-parser@20.2.9: {}

  yargs-parser@22.0.1: {}

  yargs@16.2.2:
    dependencies:
      cliui: 7.0.4
      escalade: 3.2.0
      get-caller-file: 2.0.5
      require-directory: 2.1.1
      string-width: 4.2.3
      y18n: 5.0.8
      yargs-parser: 20.2.9

  yargs@18.2.1:
    dependencies:
      cliui: 9.0.1
      escalade: 3.2.0
      get-caller-file: 2.0.5
      string-width: 8.3.0
      y18n: 5.0.8
      yargs-parser: 22.0.1

  zip-stream@7.0.5:
    dependencies:
      compress-commons: 7.0.1
      normalize-path: 3.0.0
      readable-stream: 4.8.0

  zod@4.7.3: {}

  zwitch@2.0.4: {}
