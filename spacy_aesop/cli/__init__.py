"""The `spacy-aesop` command."""

import os
import sys

import typer

from ..errors import AesopError
from .augment import augment
from .evaluate import evaluate
from .paraphrase import paraphrase
from .parse import parse
from .robustness import robustness
from .train import train

app = typer.Typer(
    help="Syntactically controlled paraphrases of English text.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(paraphrase)
app.command()(parse)
app.command()(augment)
app.command()(robustness)
app.command()(train)
app.command()(evaluate)


def main() -> None:
    try:
        app()
    except (AesopError, OSError) as error:
        sys.exit(f"spacy-aesop: {error}")
    finally:
        try:
            sys.stdout.flush()
        except BrokenPipeError:  # Python would complain of it on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
