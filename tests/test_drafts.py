import pytest
from hypothesis import given
from strategies import trees

from spacy_aesop.generation.rules import draft_by_rule, draft_clefts, draft_for_length
from spacy_aesop.generation.rules.inflection import gerund, participle, past, third_person
from spacy_aesop.syntax.sentence import ParsedSentence

WANTED = """
We left because it was late. | because it was late, we left.
We left because the bar closed. | the bar closed, so we left.
In 1990, the mill closed. | the mill closed in 1990.
A judge on Monday blocked the law. | on Monday, a judge blocked the law.
The storm damaged the boats. | the boats were damaged by the storm.
The board has already approved the plan. | the plan has already been approved by the board.
Farmers are selling the land. | the land is being sold by farmers.
The letter was written by a clerk. | a clerk wrote the letter.
Police said that a fire destroyed the barn. | police said that the barn was destroyed by a fire.
Prices will fall, the minister said. | according to the minister, prices will fall.
Prices will fall, said the minister. | the minister said that prices will fall.
Marta lent Owen her ladder. | Marta lent her ladder to Owen.
The room was small, but the bed was soft. | although the room was small, the bed was soft.
He lost the vote and left politics. | having lost the vote, he left politics.
Oslo is the capital of Norway. | the capital of Norway is Oslo.
Ada Moss, a nurse, won the race. | a nurse, Ada Moss won the race.
Founded in 1924, the club plays in red. | the club, founded in 1924, plays in red.
Rows that are empty are dropped. | if rows are empty, they are dropped.
Why did the payment fail? | what is the reason that the payment failed?
Can I move my booking to Friday? | can my booking be moved to Friday?
Find a song called Rain. | I am looking for a song called Rain.
I want to cancel my order. | could you help me cancel my order?
"""
# Each would change the meaning or break the grammar.
UNWANTED = """
Play something by the Lanterns. | played by
Play music from 1971. | played from
Rate Cold Harbour 4 stars. | to be rated
Every student read two books. | were read by
The company has three offices. | had by
The index gained 5 percent. | gained by
While digging a trench, builders found a well. | found by
The firm announced Tuesday that it will close. | was announced
The mayor vetoed the bill, calling it unfair. | was vetoed
A bus overturned, killing nine people. | killing nine people,
In 1931, the studio closed, having failed to adapt. | adapt in 1931
Why did the payment fail on Monday? | on Monday, why
You promised a call on Monday and I am waiting. | on Monday, you
The wall was finished by noon. | noon finished
The price rose from 5 to 9. | from 5 to 9,
In fact, the plan worked. | worked in fact
She opened the door and walked in. | walked in and opened
We did not leave because the bar closed. | so we did not
They bought a red car and two blue ones. | ones and a red car
Please tell me if the shop is open. | if the shop is open,
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("source", "draft"), rows(WANTED))
def test_each_rule_writes_its_draft(read, source, draft):
    assert draft in draft_by_rule(read(source))


@pytest.mark.parametrize(("source", "phrase"), rows(UNWANTED))
def test_a_rule_holds_back_where_it_is_not_exact(read, source, phrase):
    assert not [draft for draft in draft_by_rule(read(source)) if phrase in draft]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("She said the shop had closed.", "She said that the shop had closed."),
        ("We repaired the barn's roof.", "We repaired the roof of the barn."),
        ("We found a letter written in 1890.", "We found a letter that was written in 1890."),
    ],
)
def test_a_phrase_is_condensed_and_expanded(read, short, long):
    assert long.lower() in draft_for_length(read(short), "longer")
    assert short.lower() in draft_for_length(read(long), "shorter")


@given(trees)
def test_any_tree_gives_tidy_drafts_or_none(tree):
    for draft in draft_by_rule(ParsedSentence(" ".join(tree.leaves()), tree)):
        assert "  " not in draft and not draft.startswith((" ", ","))


@pytest.mark.parametrize(
    ("text", "length", "expected"),
    [
        (
            "We sold more than 40 boats prior to May.",
            "shorter",
            "we sold over 40 boats before May.",
        ),
        ("Is it possible to pay by cheque?", "shorter", "can I pay by cheque?"),
        ("Ada Moss, the team captain, has left.", "shorter", "team captain Ada Moss has left."),
        ("We met Ada Moss, a doctor.", "longer", "we met Ada Moss, who was a doctor."),
        ("They must leave.", "longer", "they have to leave."),
        ("She writes songs and plays drums.", "longer", "she writes songs and also plays drums."),
    ],
)
def test_a_phrase_gives_way_to_a_shorter_or_a_longer_one(read, text, length, expected):
    assert expected in draft_for_length(read(text), length)


@pytest.mark.parametrize(
    "text", ["She is going to Paris.", "Play A Lot Of Things.", "He sings as well as I do."]
)
def test_a_set_phrase_is_left_alone_where_it_means_something_else(read, text):
    assert draft_for_length(read(text), "shorter") == []


@pytest.mark.parametrize(
    ("text", "length", "wrong"),
    [
        ("We complained to the hotel that the room was cold.", "shorter", "hotel the room"),
        ("We toured the city of Leeds.", "shorter", "Leeds's"),
        ("The mayor and the governor have left.", "longer", "as well as"),
        ("We found no bread and no milk.", "longer", "as well as"),
    ],
)
def test_a_phrase_changes_length_only_where_its_place_allows(read, text, length, wrong):
    assert not any(wrong in draft for draft in draft_for_length(read(text), length))


def test_only_a_name_or_a_setting_is_cleft(read):
    assert draft_clefts(read("Ada Moss won the race.")) == ["it was Ada Moss that won the race."]
    assert draft_clefts(read("The railway closed down.")) == []


def test_rules_apply_again_to_what_has_passed(nlp):
    tried = nlp("A fire destroyed the old barn on Monday.")._.paraphrase_candidates
    assert "On Monday, the old barn was destroyed by a fire." in [c["text"] for c in tried]


def test_the_papers_retrieval_has_no_drafts(rewrite):
    tried = rewrite("We left because it was late.", retrieval="paper")._.paraphrase_candidates
    assert {candidate["origin"] for candidate in tried} == {"generator"}


def test_inflection():
    assert list(map(past, ["stop", "try", "save", "visit", "rebuild"])) == [
        *["stopped", "tried", "saved", "visited", "rebuilt"]
    ]
    assert list(map(third_person, ["try", "pass", "go"])) == ["tries", "passes", "goes"]
    assert (participle("wrote", "VBD"), participle("carries", "VBZ")) == ("written", "carried")
    assert (gerund("makes", "VBZ"), gerund("lie", "VB")) == ("making", "lying")
