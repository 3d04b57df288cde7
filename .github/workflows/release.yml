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
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pipx run build
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/*

  programs:
    needs: packages
    strategy:
      matrix:
        include:
          - { os: windows-2022, file: parlour.exe, name: parlour-windows.exe }
          - { os: macos-14, file: parlour, name: parlour-macos-apple-silicon }
          - { os: macos-15-intel, file: parlour, name: parlour-macos-intel }
          # A program runs only on systems at least as new as the one that built it.
          - { os: ubuntu-22.04, file: parlour, name: parlour-linux }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v5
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
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: release/*

  draft:
    if: github.ref_type == 'tag'
    needs: programs
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
