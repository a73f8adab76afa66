import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_aesop.pipeline.sentences import ensure_sentences

PICNIC = "We cancelled the picnic because it was raining."
REPORT = "Send the report to Anna before Friday."
MARKDOWN = f"""# We cancelled the trip because it snowed

{PICNIC}  Merci beaucoup pour votre aide précieuse.

- {REPORT}
1. {PICNIC}

```
We left early because it was late.
```

> {REPORT}
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_rewrite_changes_the_prose_and_nothing_else(nlp, newline):
    text = MARKDOWN.replace("\n", newline)
    picnic, report = (nlp(sentence)._.paraphrases[0] for sentence in (PICNIC, REPORT))
    doc = nlp(text)
    assert doc._.paraphrases[0] == text.replace(PICNIC, picnic).replace(REPORT, report)
    for parses in (doc._.pruned_parse, doc._.full_parse, *doc._.target_parses):
        assert len(parses.splitlines()) == len(list(doc.sents))
    assert f"- {report}" in [p for sentence in doc.sents for p in sentence._.paraphrases]


@pytest.mark.parametrize(
    "sentences",
    [
        ["He left. ", '"Why?" she asked. ', "Nobody knew."],
        ["Dr. Roy came at 5 p.m. ", "The shop had approx. 40 items."],
        ["It ended. ", "José Martí arrived. ", "Use `x = a ? B : c` here."],
        [
            "Title\n\n",
            "\tAn indented paragraph can be wrapped and go on\nover two lines. ",
            "It ends.",
        ],
        ["my card is lost. ", "what do i do"],
        [
            "# Title\n",
            "A line that is long enough to have been wrapped goes on to\nParis and back.",
        ],
        ["Buy milk\n", "Call Anna\n\n", "1. One thing\n", "• another"],
        ["We won! 🎉 ", "(It was close.) ", "Then we left."],
    ],
)
def test_sentence_boundaries(sentences):
    doc = spacy.blank("en")("".join(sentences))
    ensure_sentences(doc)
    assert [sentence.text.strip() for sentence in doc.sents] == list(map(str.strip, sentences))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Der Zug kommt heute leider später an.", "not English"),
        ("the dog ran and " * 20 + "stopped.", "too long"),
        ("x" * 20_000, "too long"),
        ("Hello!", "too short"),
        ("# A heading with several words", "not prose"),
        (" \n ", "not prose"),
    ],
    ids=lambda value: value[:12],
)
def test_a_sentence_that_is_left_alone_says_why(nlp, text, reason):
    doc = nlp(text)
    assert doc._.paraphrases == doc._.target_parses == []
    assert [reason in c["reason"] for c in doc._.paraphrase_candidates] == [True]


pieces = st.sampled_from(
    [
        "we left",
        " ",
        "\r\n",
        "\n\n",
        "- ",
        "#",
        "```",
        "\u200b",
        "(",
        "“",
        ". ",
        "</s>",
        "🙂",
        "\0",
        "\t",
    ]
)


@settings(max_examples=40)
@given(st.lists(pieces | st.text(st.characters(exclude_categories=["Cs"]), max_size=6), max_size=8))
def test_any_string_is_annotated_and_its_tokens_are_unchanged(nlp, rewrite, parts):
    text = "".join(parts)
    doc = rewrite(text, k=1)
    assert [t.text_with_ws for t in doc] == [t.text_with_ws for t in nlp.make_doc(text)]
    assert len(doc._.paraphrases) == len(doc._.target_parses) and text not in doc._.paraphrases
