"""Living in a spaCy pipeline: other components, saving, processes and threads."""

import json
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
import srsly
from spacy.tokens import Doc, DocBin
from spacy.util import ignore_error

from spacy_aesop import AesopError
from spacy_aesop.pipeline.extensions import PARAPHRASES, PARSES
from spacy_aesop.runtime import store, weights

TEXTS = [
    "We cancelled the picnic because it was raining.",
    "Send the report to Anna before Friday.",
]


def attributes(doc):
    names = (*PARSES, *PARAPHRASES)
    return [[owner._.get(name) for name in names] for owner in (doc, *doc.sents)]


@pytest.fixture(scope="module")
def expected(nlp):
    paraphrases = [doc._.paraphrases for doc in nlp.pipe(TEXTS)]
    assert all(paraphrases)
    return paraphrases


def test_attributes_read_the_same_after_every_kind_of_storage(nlp):
    doc = nlp.make_doc(" ".join(TEXTS))
    doc._.aesop_settings = {"keep": ["picnic"]}
    doc = nlp(doc)
    stored = DocBin().from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes())
    stored.store_user_data = True
    copies = [
        next(stored.get_docs(nlp.vocab)),
        Doc(nlp.vocab).from_bytes(doc.to_bytes()),
        pickle.loads(pickle.dumps(doc)),
    ]
    for copy in copies:
        assert attributes(copy) == attributes(doc)
        assert copy._.aesop_settings == {"keep": ["picnic"]}


def test_other_components_annotations_and_sentences_are_respected(nlp):
    words = ["We", "left", ".", "They", "stayed", "home", "."]
    doc = Doc(
        nlp.vocab,
        words,
        tags=["T"] * 7,
        heads=[1] * 7,
        deps=["dep", "ROOT"] + ["dep"] * 5,
        ents=["B-X"] + ["O"] * 6,
    )
    before = doc.to_bytes(exclude=["user_data"])
    assert len(nlp(doc)._.pruned_parse.splitlines()) == 1
    assert doc.to_bytes(exclude=["user_data"]) == before


def test_it_works_after_a_trained_pipeline(expected):
    pytest.importorskip("en_core_web_sm")
    nlp = spacy.load("en_core_web_sm")
    before = nlp(TEXTS[0]).to_bytes(exclude=["user_data"])
    nlp.add_pipe("aesop_paraphraser")
    doc = nlp(TEXTS[0])
    assert doc._.paraphrases == expected[0] and doc.to_bytes(exclude=["user_data"]) == before


def test_it_works_beside_a_transformer(expected):
    nlp = spacy.blank("en")
    nlp.add_pipe(
        "transformer", config={"model": {"name": "sentence-transformers/all-MiniLM-L6-v2"}}
    )
    nlp.add_pipe("aesop_paraphraser")
    nlp.initialize()
    doc = nlp(TEXTS[0])
    assert doc._.paraphrases == expected[0] and doc._.trf_data.tensors[0].shape[-1] == 384


def test_a_preceding_parser_is_used_and_shared(nlp, expected):
    both = spacy.blank("en")
    parser = both.add_pipe("aesop_parser", config={"height": 1})
    both.add_pipe("aesop_paraphraser")
    doc = both(TEXTS[0])
    assert doc._.pruned_parse == "(ROOT (S ))" and doc._.paraphrases == expected[0]
    assert parser._models.parser() is nlp.get_pipe("aesop_paraphraser")._models.parser()
    assert both.analyze_pipes()["attrs"]["doc._.paraphrases"]["assigns"] == ["aesop_paraphraser"]


def test_two_instances_keep_their_own_settings(expected):
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", "one", config={"n": 1})
    nlp.add_pipe("aesop_paraphraser", "many")
    assert len(nlp(TEXTS[0], disable=["many"])._.paraphrases) == 1
    assert nlp(TEXTS[0], disable=["one"])._.paraphrases == expected[0]


def test_a_saved_pipeline_needs_neither_the_bundled_weights_nor_its_folder(
    nlp, expected, tmp_path, monkeypatch
):
    nlp.to_disk(tmp_path / "saved")
    as_bytes, pickled = nlp.to_bytes(), pickle.dumps(nlp)
    monkeypatch.setattr(weights, "BUNDLED", tmp_path / "gone")
    loaded = spacy.load(tmp_path / "saved")
    shutil.rmtree(tmp_path / "saved")
    rebuilt = spacy.util.load_model_from_config(nlp.config).from_bytes(as_bytes)
    for copy in (loaded, rebuilt, pickle.loads(pickled)):
        assert copy(TEXTS[0])._.paraphrases == expected[0]


def test_a_newer_format_is_refused_by_name(parsing, tmp_path):
    parsing.to_disk(tmp_path)
    config = tmp_path / "aesop_parser" / "parser" / store.CONFIG
    config.write_text(json.dumps(json.loads(config.read_text()) | {"format_version": 99}))
    with pytest.raises(AesopError, match="parser has format version 99"):
        spacy.load(tmp_path)
    with pytest.raises(AesopError, match="format version 99"):
        parsing.get_pipe("aesop_parser").from_bytes(srsly.msgpack_dumps({"format_version": 99}))


def run_python(*arguments, **options):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=240,
        **options,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_packaged_pipeline_installs_and_runs(nlp, expected, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "out").mkdir()
    run_python(
        "-m",
        "spacy",
        "package",
        tmp_path / "saved",
        tmp_path / "out",
        "--name",
        "demo",
        "--build",
        "none",
    )
    (project,) = (tmp_path / "out").iterdir()
    assert "spacy-aesop" in (project / "meta.json").read_text().replace(
        "spacy_aesop", "spacy-aesop"
    )
    run_python("-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", project)
    script = f"import json, en_demo; print(json.dumps(en_demo.load()({TEXTS[0]!r})._.paraphrases))"
    assert json.loads(run_python("-c", script, cwd=tmp_path / "site")) == expected[0]


PROCESSES = """
import json, multiprocessing, sys
import spacy

if __name__ == "__main__":
    spacy.tokens.Span.set_extension("labels", default="the user's, and a name that benepar takes")
    multiprocessing.set_start_method(sys.argv[1])
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser")
    assert nlp("The pipeline has been used before.")[:1]._.labels.startswith("the user's")
    print(json.dumps([d._.paraphrases for d in nlp.pipe(sys.argv[2:], n_process=2, batch_size=1)]))
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_two_processes_give_what_one_does(expected, method, tmp_path):
    (tmp_path / "script.py").write_text(PROCESSES)
    assert json.loads(run_python(tmp_path / "script.py", method, *TEXTS)) == expected


def test_threads_give_what_one_does(nlp, expected):
    with ThreadPoolExecutor(4) as pool:
        assert [doc._.paraphrases for doc in pool.map(nlp, TEXTS * 2)] == expected * 2


def test_the_error_handler_gets_only_the_doc_at_fault(expected):
    nlp = spacy.blank("en")
    component = nlp.add_pipe("aesop_paraphraser")
    docs = [nlp.make_doc(text) for text in (TEXTS[0], "This one is wrong.", TEXTS[1])]
    docs[1]._.aesop_settings = {"n": 2}
    with pytest.raises(AesopError, match="`n` cannot be set here"):
        list(nlp.pipe(docs))
    component.set_error_handler(ignore_error)
    assert [doc._.paraphrases for doc in nlp.pipe(docs)] == expected


def test_making_a_pipeline_imports_no_model_library(tmp_path):
    script = (
        "import sys, spacy_aesop.pipeline.factories\n"
        "print({'transformers', 'benepar', 'ctranslate2', 'nltk', 'peft'} & set(sys.modules))"
    )
    assert run_python("-c", script, cwd=tmp_path).strip() == "set()"
