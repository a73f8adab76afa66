"""CSV and TSV as spreadsheets save them."""

import csv
from collections.abc import Collection, Container, Iterable, Iterator
from itertools import chain, islice, takewhile

from ..errors import AesopError

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_LINES_ABOVE_HEADER = 30
_LONGEST_CELL = 1_000_000  # spaCy's own limit on a text.
_Split = tuple[int, str, list[str]]
"""A line's place, a separator, and the cells that it gives."""


def same_name(first: str, second: str) -> bool:
    return " ".join(first.split()).casefold() == " ".join(second.split()).casefold()


def set_aside(name: str, columns: Container[str]) -> str:
    """A free name for a column of the input whose own name a result takes."""
    while name in columns:
        name = f"input_{name}"
    return name


def read_table(lines: Iterable[str], column: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The line number and cells of each row. The header is the first row that has `column`."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    lines = iter(lines)
    top = list(islice(lines, _LINES_ABOVE_HEADER))
    if not any(line.strip() for line in top):
        return
    place, separator, header = _find_header(top, column)
    names = _distinct_names(header, column)
    records = _records(chain(top[place:], lines), separator, place + 1, len(header))
    for number, cells in islice(records, 1, None):
        if any(cell.strip() for cell in cells[len(names) :]):
            raise AesopError(
                f"line {number} has {len(cells)} cells and the header has {len(names)}. "
                f"Put quotes around a cell that holds {separator!r}."
            )
        cells += [""] * (len(names) - len(cells))
        if cells != header:
            pairs = zip(header, names, cells, strict=False)
            yield (
                number,
                {name: cell for title, name, cell in pairs if title.strip() or cell.strip()},
            )


def header_with(lines: Iterable[str], names: Collection[str]) -> list[str]:
    """The cells of the first row that has any of `names`. Lower down, such a word is a value."""
    found = _first_with(_splits(list(islice(lines, _LINES_ABOVE_HEADER))), names)
    return found[2] if found else []


def _first_with(splits: list[_Split], names: Collection[str]) -> _Split | None:
    matches = (s for s in splits if any(same_name(c, name) for c in s[2] for name in names))
    return min(matches, key=lambda s: (_is_padded_title(s[2]), s[0], -len(s[2])), default=None)


def _splits(top: list[str]) -> list[_Split]:
    """Each line's cells under each separator."""
    return [
        (
            place,
            separator,
            next(csv.reader(top[place:], delimiter=separator, skipinitialspace=True)),
        )
        for place in range(len(top))
        for separator in _SEPARATORS
    ]


def _find_header(top: list[str], column: str) -> _Split:
    splits = _splits(top)
    if not (match := _first_with(splits, [column])):
        found = max(splits[:20], key=lambda split: sum(_is_title(cell) for cell in split[2]))[2]
        raise missing_column(column, found)
    place, separator, header = match
    # Right below two rows as full as itself, or as data below one, the match is only a value.
    above = [cells for line, other, cells in splits if line < place and other == separator]
    full = list(takewhile(lambda row: len(row) == len(header) > 1 and all(row[1:]), above[::-1]))
    if len(full) > 1 or (full and any(map(_is_data, header))):
        raise missing_column(column, full[-1])
    # With one column there is no separator, and spreadsheets may leave commas unquoted.
    return place, separator if len(header) > 1 else _NO_SEPARATOR, header


def _is_padded_title(cells: list[str]) -> bool:
    return len(cells) > 1 and not any(cells[1:])


def _is_data(cell: str) -> bool:
    return cell.strip().isdigit() or (
        " " in cell.strip() and cell.rstrip().endswith((".", "!", "?"))
    )


def _is_title(cell: str) -> bool:
    return 0 < len(cell.split()) < 4


def missing_column(column: str, found: Iterable[str]) -> AesopError:
    names = ", ".join(repr(name.strip()) for name in found if name.strip())
    return AesopError(f"there is no column {column!r}. Found: {names}. Choose one with --column.")


def _distinct_names(header: list[str], column: str) -> list[str]:
    if sum(same_name(title, column) for title in header) > 1:
        raise AesopError(f"two columns are named {column!r}. Rename one.")
    names: list[str] = []
    for number, title in enumerate(map(str.strip, header), 1):
        names.append(title if title and title not in names else f"{title or 'column'}_{number}")
    return names


def _records(
    lines: Iterator[str], separator: str, number: int, width: int
) -> Iterator[tuple[int, list[str]]]:
    consumed: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            consumed.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=separator, strict=True, skipinitialspace=True)
    while True:
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            # Tab-separated files often quote nothing, and a cell may then open with a quote.
            is_unquoted = separator in ("\t", _NO_SEPARATOR) and "expected after" in str(error)
            if not is_unquoted or len(consumed) > 1:
                raise AesopError(
                    f"line {number} cannot be read ({error}). A cell that opens with a quote has "
                    "to end with one, and has to double those inside it."
                ) from None
            cells = consumed[0].rstrip("\r\n").split(separator)
        if (
            len(consumed) > 1
            and width > 1
            and all(line.count("\t") == width - 1 for line in consumed)
        ):
            raise AesopError(
                f"line {number} opens a quote that closes {len(consumed) - 1} rows later, so they "
                "may be one cell or several rows. Put such cells in quotes, and double their own."
            )
        yield number, cells
        number += len(consumed)
        consumed.clear()
