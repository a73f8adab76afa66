"""Copy the parts that have been rebuilt into the package."""

import shutil
from pathlib import Path

import typer

BUILT = {
    "parser": "parser/model-last/aesop_parser/parser",
    "generator": "generator/model-last/aesop_paraphraser/generator",
    "verifier": "verifier/model-last/aesop_paraphraser/verifier",
    "bank": "bank",
}


def main(training: Path, weights: Path) -> None:
    for part, folder in BUILT.items():
        if (training / folder).is_dir():
            shutil.copytree(
                training / folder, weights / part, copy_function=shutil.copyfile, dirs_exist_ok=True
            )
            print(f"Bundled the {part}.")


if __name__ == "__main__":
    typer.run(main)
