name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pipx run build
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist/*

  programs:
    needs: packages
    strategy:
      fail-fast: false
      matrix:
        # A program may not run on systems older than the one that built it.
        include:
          - { os: windows-2025, file: parlour.exe, name: parlour-windows.exe }
          - { os: macos-15, file: parlour, name: parlour-macos-apple-silicon }
          - { os: macos-15-intel, file: parlour, name: parlour-macos-intel }
          - { os: ubuntu-24.04, file: parlour, name: parlour-linux }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: packages
      - run: pip install --constraint requirements-dev.txt packages/*.whl pyinstaller
      - run: pyinstaller bundle.spec
      - run: dist/${{ matrix.file }} simulate --players 8 --games 5
      # A download loses the right to be run, which an archive keeps.
      - run: |
          mkdir release
          if [[ "${{ matrix.name }}" == *.exe ]]; then
            cp "dist/${{ matrix.file }}" "release/${{ matrix.name }}"
          else
            tar -czf "release/${{ matrix.name }}.tar.gz" -C dist "${{ matrix.file }}"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: release/*

  draft:
    # If a program could not be built, the draft has the others.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.packages.result == 'success' }}
    needs: [packages, programs]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
