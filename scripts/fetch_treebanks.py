"""Download the public treebanks. One whose folder is already in place is left alone."""

import io
import shutil
import urllib.request
import zipfile
from pathlib import Path, PurePosixPath

import typer

MASC = "Penn_Treebank-orig/data/*/*.mrg*"
# Repository, commit, the files wanted, and the beginnings of the names to leave out.
TREEBANKS = {
    "gum": (
        "amir-zeldes/gum",
        "72ce5ac14978a324c2fd18d49484e65292cbe316",
        ["const/GUM_*.ptb", "splits.md"],
        ("GUM_reddit",),
    ),
    "gentle": (
        "amir-zeldes/gum",
        "72ce5ac14978a324c2fd18d49484e65292cbe316",
        ["const/GENTLE_*.ptb"],
        (),
    ),
    "masc": (
        "lyonssp/cunning-linguist",
        "9621b921e7d5a09530b0f4564fbfa389e8aee4e5",
        [MASC],
        ("wsj_", "sw"),
    ),
    "mctb": (
        "RingoS/multi-domain-parsing-analysis",
        "8c046c331a3ef2cebb629f03d5b7da6670ac62b0",
        ["data/MCTB_en/*.cleaned.txt"],
        (),
    ),
    "oa-stm": (
        "elsevierlabs/OA-STM-Corpus",
        "0ed398ec9288fd8936a24f9486647ecfcbf2d972",
        ["Treebank/Originals/*.tree"],
        (),
    ),
    "questionbank": (
        "emilmont/pyStatParser",
        "0e4990d7c1f0e3a0e0626ea2059ffd9030edf323",
        ["QuestionBank/4000qs.txt"],
        (),
    ),
    "stanford-handparsed": (
        "stanfordnlp/handparsed-treebank",
        "6009041501d516c0fcbbe2f047996cb87e202196",
        ["english-handparsed/wsj_90*.mrg"],
        ("wsj_9032",),
    ),
}


def main(output: Path, host: str = "https://github.com") -> None:
    for name, (repository, commit, wanted, unwanted) in TREEBANKS.items():
        if (output / name).exists():
            continue
        print(f"Downloading {name} from {repository}")
        with urllib.request.urlopen(f"{host}/{repository}/archive/{commit}.zip") as response:
            archive = zipfile.ZipFile(io.BytesIO(response.read()))
        partial = output / f"{name}.partial"
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        for member in map(PurePosixPath, archive.namelist()):
            if any(map(member.match, wanted)) and not member.name.startswith(unwanted):
                (partial / member.name).write_bytes(archive.read(str(member)))
        partial.rename(output / name)


if __name__ == "__main__":
    typer.run(main)
