# The one-file program: `make bundle`, or `pyinstaller bundle.spec` where Parlour is installed.
from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_all, copy_metadata

datas, binaries, hidden = collect_all("parlour")
program = Analysis(
    [find_spec("parlour.bundled").origin],
    datas=datas + copy_metadata("parlour"),
    binaries=binaries,
    hiddenimports=hidden,
    # A bundle is for one laptop, and the tools of a development environment are not for guests.
    excludes=["psycopg", "psycopg_binary", "redis", "mypy", "pytest", "hypothesis", "tkinter"],
)
EXE(PYZ(program.pure), program.scripts, program.binaries, program.datas, name="parlour", upx=False)
