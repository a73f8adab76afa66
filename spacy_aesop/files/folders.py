from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..errors import AesopError
from .readers import FORMATS, Source

_SHARDS = (".jsonl", ".parquet")


def mirrored(
    source: Source, output: Path | None, kind: str | None
) -> Iterator[tuple[Source, Path]]:
    """Each file in the folder `source`, and its place in the folder `output`."""
    folder = source.path
    if output is None or output.is_file() or output.suffix[1:] in FORMATS or output == Path("-"):
        raise AesopError(f"{folder} is a folder, so --output must name a folder too.")
    if output.resolve().is_relative_to(folder.resolve()):
        raise AesopError(f"The output {output} lies within the input. Choose another folder.")
    suffixes = {*_SHARDS, f".{source.format}", *[".json"] * (source.format == "jsonl")}
    names = [file.relative_to(folder) for file in sorted(folder.rglob("*")) if file.is_file()]
    # Spark and its like keep their own notes under names that open with a dot or an underscore.
    names = [n for n in names if not any(part.startswith((".", "_")) for part in n.parts)]
    names = [name for name in names if name.suffix.lower() in suffixes]
    if not names:
        raise AesopError(f"{folder} holds no .jsonl or .parquet file.")
    kind = kind or source.format
    targets = [output / (name.with_suffix(f".{kind}") if kind else name) for name in names]
    inputs = {(folder / name).resolve() for name in names}
    if len(set(targets)) < len(targets) or inputs & {target.resolve() for target in targets}:
        raise AesopError(f"Files in {output} would overwrite each other or the input.")
    for name, target in zip(names, targets, strict=True):
        yield replace(source, path=folder / name), target
