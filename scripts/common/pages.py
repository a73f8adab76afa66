"""Markdown tables, and their places in docs/results.md."""

import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

_PAGE = Path("docs/results.md")


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def beside(ours: float | None, theirs: float | None = None, style: str = ".1f") -> str:
    """Our figure, with the paper's in brackets."""
    if ours is None:
        return ""
    return f"{ours:{style}}" + ("" if theirs is None else f" ({theirs:{style}})")


def report(folder: Path, tables: dict[str, str], publish: bool) -> None:
    """To publish is to put each between <!-- its name --> and <!-- end -->, and copy the plots."""
    text = "\n".join(f"## {name}\n\n{table}" for name, table in tables.items())
    (folder / "tables.md").write_text(text, encoding="utf-8")
    print(text)
    if not publish:
        return
    page = re.sub(
        r"<!-- ([\w-]+) -->\n.*?<!-- end -->",
        lambda m: f"<!-- {m[1]} -->\n{tables[m[1]]}<!-- end -->" if m[1] in tables else m[0],
        _PAGE.read_text(encoding="utf-8"),
        flags=re.S,
    )
    _PAGE.write_text(page, encoding="utf-8")
    for plot in folder.glob("*.png"):
        shutil.copyfile(plot, _PAGE.with_name(plot.name))
