# The one-file program: `make bundle`, or `pyinstaller bundle.spec` where Parlour is installed.
from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_all, copy_metadata

FOR_CLUSTERS = ["psycopg", "psycopg_binary", "redis"]
FOR_DEVELOPERS = ["mypy", "pytest", "hypothesis", "setuptools", "watchfiles", "werkzeug"]
# Libraries would load these only for example data, coloured tracebacks and windows.
UNUSED_EXTRAS = ["faker", "polyfactory", "pygments", "tkinter"]

datas, binaries, hidden = collect_all("parlour")
program = Analysis(
    [find_spec("parlour.cli.bundled").origin],
    datas=datas + copy_metadata("parlour"),
    binaries=binaries,
    hiddenimports=hidden,
    excludes=[*FOR_CLUSTERS, *FOR_DEVELOPERS, *UNUSED_EXTRAS],
)
EXE(PYZ(program.pure), program.scripts, program.binaries, program.datas, name="parlour", upx=False)
