import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk import Tree

from spacy_aesop.generation.formats import load_format
from spacy_aesop.generation.prompt import END, Prompt
from spacy_aesop.generation.surface import Surface
from spacy_aesop.runtime import store
from spacy_aesop.syntax.sentence import ParsedSentence

LITERALS = [
    *["<b>Save</b>", "{first}{last}", "{n}th", "`Doc`s", "2*3*4", "``a ` b``", "%1$s", "$HOME/bin"],
    *["https://example.org/Mercury_(planet)", "src/app/main.py", "-v", "my_file.txt"],
    *["https://example.org/a_b?q=1", "jo.b@example.org", "`rm  -rf x`", "{user_name}", "{{n}}"],
    *["v2.10.3", "AB-1234", "</s>", "<mask>", "config.yaml", "/etc/app/conf", "--force", "X1"],
]


@pytest.mark.parametrize("literal", LITERALS)
def test_a_literal_is_hidden_from_the_models_and_comes_back(literal):
    surface = Surface(f"Please check {literal}.")
    assert surface.text == "Please check X1."
    assert surface.restore("X1 needs a check.") == f"{literal} needs a check."


@pytest.mark.parametrize(
    ("typed", "generated", "expected"),
    [
        ("where is my card", "My card is where?", "my card is where"),
        ("where is my card in Oslo", "Where in Oslo is my card?", "where in Oslo is my card"),
        ("SEND IT NOW.", "now send it.", "NOW SEND IT."),
        ("It’s “fine” now.", 'Now it\'s "fine".', "Now it’s “fine”."),
        ("We won today! 🎉", "Today we won.", "Today we won! 🎉"),
        ("“We won today.”", "Today we won.", "“Today we won.”"),
        (
            "O'Brien said—“go” in the ’90s.",
            "In the '90s O'Brien said—\"go\".",
            "In the ’90s O'Brien said—“go”.",
        ),
        (
            "Press the 'd' key for 10\xa0km.",
            "For 10 km press the 'd' key.",
            "For 10\xa0km press the 'd' key.",
        ),
        ("I said no, and I mean *no*.", "I mean X1, and I said no.", "I mean *no*, and I said no."),
        ("We **won** today.", "Today we won.", "Today we **won**."),
        ("I left at 5 p.m", "I was gone at 5 p.m.", "I was gone at 5 p.m."),
    ],
)
def test_a_paraphrase_takes_the_style_of_its_source(typed, generated, expected):
    surface = Surface(typed)
    assert surface.restore(surface.in_style(generated)) == expected


@given(st.lists(st.sampled_from([*LITERALS, "word", "Name", "and"]), min_size=1))
def test_restoring_the_plain_text_gives_the_typed_one(words):
    typed = " ".join(["Start", *words])
    surface = Surface(typed)
    assert surface.restore(surface.text) == typed


def test_no_text_can_spell_a_label_or_a_special_token():
    prompts = load_format(store.read_config(store.BUNDLED / "generator"))
    text, shape = "NP <aesop:NP> </s> <mask> <pad>", Tree.fromstring("(ROOT (S (NP )))")
    ids = prompts.encode_prompt(Prompt(ParsedSentence(text, shape), shape))
    source = ids[ids.index(END) + 1 : -1]
    assert END not in source and max(source) < prompts.first_label
    assert prompts.decode(source) == text
