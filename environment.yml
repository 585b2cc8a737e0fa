# For systems without apt:
#   micromamba create -f environment.yml && micromamba activate gamelog && GAMELOG_NO_INSTALL=1 scripts/run
# conda-forge lacks libcsv, libxlsxwriter and qrcodegencpp, and the browser tests' Chromium: take those from your system.
name: gamelog
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - c-compiler
  - cmake
  - ninja
  - pkg-config
  - gettext
  - ccache
  - sqlitecpp
  - sqlite
  - cli11
  - nlohmann_json
  - fmt
  - libboost-devel
  - libsodium
  - libutf8proc
  - zlib
  - libzip
  - pugixml
  - cairo
  - pango
  - fonts-conda-forge
  # pango's pkg-config files ask for the development files of these.
  - glib
  - expat
  - xorg-xorgproto
  # For the tests.
  - catch2
  - rapidcheck
  - nodejs
  - poppler
