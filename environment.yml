# The programs that the launcher installs into NEMO_CACHE.
channels:
  - conda-forge
dependencies:
  - nodejs=24
  - mongodb=8.3
  - valkey-server=9
  - tesseract=5
