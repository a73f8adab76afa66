import json
import shutil

import benepar.retokenization
import nltk
import pytest
import spacy
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import Tree
from transformers import AutoModel, BertConfig, T5Config

from spacy_aesop import AesopError
from spacy_aesop.runtime import hub, store
from spacy_aesop.syntax.trees import escape


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We cancelled the picnic because it was raining.", "(ROOT (S (NP ) (VP ) (. )))"),
        ("Book a room for two nights.", "(ROOT (S (VP ) (. )))"),
        ("Did the parcel arrive?", "(ROOT (SQ (VBD ) (NP ) (VP ) (. )))"),
        ("where is my refund", "(ROOT (SBARQ (WHADVP ) (SQ )))"),
    ],
)
def test_the_bundled_parser_knows_each_mood(parsing, text, expected):
    assert parsing(text)._.pruned_parse == expected


def assert_one_leaf_per_token(doc):
    for sentence in doc.sents if len(doc) else []:
        words = [escape(token.text) for token in sentence if not token.is_space]
        assert Tree.fromstring(sentence._.full_parse).leaves() == words


ODD = ["", " ", "\n", "a ", "a\r\n\r\nb", "\u200b", "soft\xadly \u200b", "(a) [b] {c}", "🙂 👨‍👩‍👧"]


@pytest.mark.parametrize(
    "text", [*ODD, "x" * 20_000, "</s> <mask> [SEP] NP", "word " * 300, "語 " * 130], ids=len
)
def test_odd_text_is_parsed_whole(parsing, text):
    doc = parsing(text)
    assert doc.text == text and isinstance(doc._.full_parse, str)
    assert_one_leaf_per_token(doc)


@settings(max_examples=60)
@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=40))
def test_any_text_is_parsed_whole(parsing, text):
    assert_one_leaf_per_token(parsing(text))


def test_the_height_can_be_given_for_one_call(parsing):
    doc = parsing("This is nice.", component_cfg={"aesop_parser": {"height": 3}})
    assert doc._.pruned_parse == "(ROOT (S (NP (DT )) (VP (VBZ ) (ADJP )) (. )))"


HPARAMS = {
    **dict.fromkeys(["use_pretrained", "use_encoder", "predict_tags"], True),
    **dict.fromkeys(["d_model", "d_label_hidden", "d_tag_hidden", "d_kv", "d_ff"], 16),
    **dict.fromkeys(["morpho_emb_dropout", "relu_dropout", "residual_dropout"], 0.1),
    **{"attention_dropout": 0.1, "encoder_max_len": 512, "num_heads": 2, "num_layers": 1},
    **{
        "use_chars_lstm": False,
        "force_root_constituent": True,
        "tag_loss_scale": 5.0,
        "pretrained_model": "unused",
    },
}


def save_as_benepar(folder, kind, monkeypatch):
    """Built by benepar's own constructor, and set to call everything a UCP of UH."""
    if kind == "t5":  # As benepar_en3 is.
        base = hub.fetch("google-t5/t5-small")
        config = T5Config(d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2)
    else:
        bundled = store.read_config(store.BUNDLED / "parser")
        base = hub.fetch(bundled["base"], bundled["revision"])
        config = BertConfig(
            vocab_size=128100, hidden_size=16, num_hidden_layers=1, num_attention_heads=2
        )
    folder.mkdir(parents=True)
    shutil.copyfile(base / "tokenizer.json", folder / "tokenizer.json")
    name = "T5Tokenizer" if kind == "t5" else "DebertaV2Tokenizer"
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": name}))
    vocabularies = {
        "tag_vocab": {"NN": 0, "UH": 1},
        "label_vocab": {"": 0, "UCP": 1},
        "char_vocab": None,
    }
    config.benepar = {**vocabularies, "hparams": HPARAMS}
    config.save_pretrained(folder)
    with monkeypatch.context() as patch:
        patch.setattr(benepar.retokenization, "Retokenizer", lambda *args, **kwargs: None)
        from benepar.nkutil import HParams
        from benepar.parse_chart import ChartParser

        parser = ChartParser(
            **vocabularies, hparams=HParams(**HPARAMS), pretrained_model_path=str(folder)
        )
    assert isinstance(parser.pretrained_model, type(AutoModel.from_config(config)))
    parser.f_label[-1].bias.data[:] = -100
    parser.f_tag[-1].bias.data[1] = 100
    stale = {"pretrained_model.embeddings.position_ids": torch.arange(512)}
    torch.save(parser.state_dict() | stale, folder / "benepar_model.bin")


@pytest.mark.parametrize("kind", ["bert", "t5"])
def test_a_model_in_benepars_layout_loads_by_folder_and_by_name(kind, tmp_path, monkeypatch):
    folder = tmp_path / "models" / "benepar_tiny"
    save_as_benepar(folder, kind, monkeypatch)
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    for model in (str(folder), "benepar_tiny"):
        nlp = spacy.blank("en")
        nlp.add_pipe("aesop_parser", config={"model": model})
        assert (
            nlp("Oh (well) ")._.full_parse == "(ROOT (UCP (UH Oh) (UH -LRB-) (UH well) (UH -RRB-)))"
        )
    nlp.add_pipe("aesop_paraphraser", config={"verify": False, "k": 2})
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(folder)
    doc = spacy.load(tmp_path / "saved")("We left early because it rained.")
    assert doc._.target_parses and all(
        parse.startswith("(ROOT (UCP") for parse in doc._.target_parses
    )


@pytest.mark.parametrize(
    ("model", "message"), [("benepar_none", "benepar.download"), ("./nowhere", "not a folder")]
)
def test_a_missing_model_is_named(model, message):
    with pytest.raises(AesopError, match=message):
        spacy.blank("en").add_pipe("aesop_parser", config={"model": model})
