"""Which parts of a text are prose, as opposed to Markdown's markers, headings, tables and code."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
# List markers that Markdown does not know.
_MARKER = re.compile(r"(?:[•◦▪‣–—]|\[[ xX]\]|\(?[a-z]\)|\(\d+\))[ \t]+")
_blocks = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "text_join"])


class Line(NamedTuple):
    """A line that is not blank. `prose` is where its prose starts, or None if it has none."""

    start: int
    end: int
    prose: int | None
    opens_block: bool


def read_layout(text: str) -> list[Line]:
    lines = list(_LINE.finditer(text))
    prose: dict[int, str] = {}
    openers: set[int] = set()
    indented: set[int] = set()
    tokens = _blocks.parse(text)
    for place, token in enumerate(tokens):
        if token.map is None:
            continue
        if token.type not in ("paragraph_open", "inline") or token.map[0] - 1 not in indented:
            openers.add(token.map[0])
        if token.type == "paragraph_open":
            content = tokens[place + 1].content
        elif token.type == "code_block" and _is_indented_prose(token.content, len(tokens) == 1):
            content = token.content
            indented.update(range(*token.map))
            openers.update(
                number for number in range(*token.map) if _opens_paragraph(lines, number)
            )
        else:
            continue
        prose.update(zip(range(*token.map), content.split("\n"), strict=False))
    layout = []
    for number, line in enumerate(lines):
        if not line[0].strip():
            continue
        start, end = line.end() - len(line[0].lstrip()), line.start() + len(line[0].rstrip())
        begins = max(start, end - len(prose[number].strip())) if number in prose else None
        marker = _MARKER.match(text, begins, end) if begins is not None else None
        opens_block = number in openers or marker is not None
        layout.append(Line(start, end, marker.end() if marker else begins, opens_block))
    return layout


def _is_indented_prose(content: str, is_whole_text: bool) -> bool:
    """Plain text indents its paragraphs, where Markdown indents its code."""
    return is_whole_text or (content[:1].isupper() and not re.search(r"[=_{}<>#$\\]|\w\(", content))


def _opens_paragraph(lines: list[re.Match[str]], number: int) -> bool:
    return number > 0 and not lines[number - 1][0].strip()


def prose_ranges(text: str) -> list[tuple[int, int]]:
    """Character ranges of running text. A wrapped paragraph is one range."""
    ranges: list[tuple[int, int]] = []
    for line in read_layout(text):
        if line.prose is None:
            continue
        if ranges and not line.opens_block and not text[ranges[-1][1] : line.prose].strip():
            ranges[-1] = (ranges[-1][0], line.end)
        else:
            ranges.append((line.prose, line.end))
    return ranges
