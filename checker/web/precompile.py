"""Run by precompile.mjs, under Pyodide, with each archive's files in a folder of /parts."""

import compileall
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from py_compile import PycInvalidationMode
from zipfile import ZIP_DEFLATED, ZipFile

_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompile() -> None:
    for part in ("/parts/checker", "/parts/solver"):
        if not compileall.compile_dir(part, quiet=1, optimize=0, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH):
            raise SystemExit(f"{part} does not compile")
        sys.path.append(part)
    for module in ("in_browser", "checking", "choices", "converting", "solving"):
        import_module(f"checker.web.{module}")
    import_module("pysat.solvers")

    # Bytecode is larger than source, so only the standard library's modules that are now in use get it.
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with ZipFile(library) as old, ZipFile("/tmp/stdlib.zip", "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            if f"{library}/{name}" in used:
                code = compile(old.read(name), f"{library}/{name}", "exec", dont_inherit=True)
                new.writestr(str(Path(name).with_suffix(".pyc")), _UNCHECKED + marshal.dumps(code))
            else:
                new.writestr(name, old.read(name))


if __name__ == "__main__":
    precompile()
