"""Save a trained generator and a bank as a pipeline that `spacy.load` opens."""

import typer

from spacy_aesop.tuning.report import assemble

if __name__ == "__main__":
    typer.run(assemble)
