"""The site is built in memory, from its static files and the data that Python writes."""

import hashlib
import html
import re
from pathlib import Path

from solver.base.files import write_atomically
from solver.base.progress import SILENT, Progress
from solver.base.text import LANGUAGES, Text
from solver.errors import InputError, SolverError
from solver.rules.options import Rules
from solver.tables.places import IN_CHECKOUT
from solver.web.data import as_bytes, data_files

Site = dict[str, bytes]

STATIC = Path(__file__).parents[2] / ("page/site" if IN_CHECKOUT else "solver/web/site")
"""The page's own files. A wheel carries them inside the package."""
_IS_BUILT = re.compile(rb'<meta name="generator" content="sixbysix"(?!.*{waiting})', re.DOTALL)
"""It matches the index.html of any build, but not that of the source, which still has a blank."""
_NO_BUILD = b'{ id: "", files: {} }'
_TYPES = re.compile(rb"^ */\*\*((?!\*/).)*\*/\r?\n", re.DOTALL | re.MULTILINE)
"""A comment that gives types. Such lines would be a fifth of what a phone has to fetch."""
_STAMP = re.compile(rb'(?<=<meta name="build" content=")\w*')


def build_site(house: Rules | None = None, progress: Progress = SILENT) -> Site:
    """``house`` gives the page its first settings, and tables for them."""
    site = {
        path.relative_to(STATIC).as_posix(): _served(path)
        for path in sorted(STATIC.rglob("[!.]*.*"))
        if path.suffix != ".ts"  # types for the checker alone
    }
    # This shows when the page's code has not come, so the language is not yet known.
    waiting = " ".join(html.escape(Text(language)("page.waiting")) for language in LANGUAGES)
    site["index.html"] = site["index.html"].replace(b"{waiting}", waiting.encode())
    data = data_files(house or Rules(), progress)
    return seal(site | {f"data/{name}": content for name, content in data})


def _served(path: Path) -> bytes:
    content = path.read_bytes()
    return _TYPES.sub(b"", content) if path.suffix == ".js" else content


def seal(site: Site) -> Site:
    """Give the service worker each file's digest. A change to any then updates the page.

    Some hosts add a script to index.html, so that file is known by the build's id, stamped in it.
    """
    files = {name: content for name, content in site.items() if name != "sw.js"}
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    build_id = hashlib.sha256(as_bytes(digests)).hexdigest()[:16]
    build = as_bytes({"id": build_id, "files": digests})
    if _NO_BUILD not in (worker := (STATIC / "sw.js").read_bytes()):
        raise SolverError("page_source_changed", path=STATIC / "sw.js")
    return files | {
        "index.html": _STAMP.sub(build_id.encode(), files["index.html"]),
        "sw.js": worker.replace(_NO_BUILD, build),
    }


def write_site(site: Site, folder: Path) -> None:
    """The service worker goes last, so that no browser installs a build that is half there."""
    index = folder / "index.html"
    if folder.resolve().is_relative_to(STATIC.resolve()):
        raise InputError("own_source", path=folder)
    if not (index.is_file() and _IS_BUILT.search(index.read_bytes())):
        for name in site:
            if (folder / name).exists():
                raise InputError("foreign_site", path=folder / name)
    for name in sorted(site, key=lambda name: (name != "index.html", name == "sw.js")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, site[name])
