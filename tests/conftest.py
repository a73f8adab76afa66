import os

import pytest
import spacy
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from spacy_aesop.cli import app

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    # The two workers inherit this. With more threads than cores, torch slows to a crawl.
    os.environ.setdefault("OMP_NUM_THREADS", str(max(os.cpu_count() // 2, 1)))


@pytest.fixture(scope="session")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser")
    return nlp


@pytest.fixture(scope="session")
def parsing():
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_parser")
    return nlp


@pytest.fixture(scope="session")
def rewrite(nlp):
    return lambda text, **chosen: nlp(text, component_cfg={"aesop_paraphraser": chosen})


@pytest.fixture(scope="session")
def read(parsing):
    """A text with its parse by the bundled parser."""
    from nltk import Tree

    from spacy_aesop.verification.reading import Reading

    return lambda text: Reading(text, Tree.fromstring(parsing(text)._.full_parse))


@pytest.fixture
def run(nlp, tmp_path, monkeypatch):
    nlp("We left because it was late.")  # Keeps the models loaded from one command to the next.
    monkeypatch.chdir(tmp_path)
    return lambda *words, **options: (
        CliRunner().invoke(app, words, catch_exceptions=False, **options).stdout
    )
