import pytest

from spacy_aesop.verification.candidate import Candidate
from spacy_aesop.verification.checks import fault_in_parse, fault_in_wording
from spacy_aesop.verification.eligibility import reason_to_skip
from spacy_aesop.verification.length import check_length
from spacy_aesop.verification.ranking import rank
from spacy_aesop.verification.terms import check_terms, quoted_phrases

FAULTS = """
repetition | We left because it rained. | Because it rained, we left because it rained.
numbers | The fee is 15 dollars. | 50 dollars is the fee.
numbers | The path is 5 km long. | The length of the path is 5 miles.
numbers | It costs $40. | The cost is 40.
numbers | Book it for four people. | For five people, book it.
numbers | The shop shuts today. | Tomorrow the shop shuts.
numbers | Send X1 to the team. | Send the team X2.
numbers | It fell to -5 overnight. | Overnight it fell to 5.
names | We met Ada Quill in Oslo. | In Oslo we met Ada.
names | The firm opened an office. | An office was opened by the firm in Paris.
names | I bought an iPhone there. | There I bought an iphone.
names | Play the song again. | Could you Play the song again?
punctuation | The town (pop. 40) is small. | It is a small town (pop. 40.
negation | The card did not arrive. | The card arrived.
negation | He signed the form. | The form was never signed by him.
purpose | Is the shop open? | The shop is open.
purpose | The door is closed. | Close the door.
purpose | Close the door. | The door is closed.
purpose | Add a song to my list. | Can you tell me whether a song could be added to my list?
names | Farmers were digging on the hill. | On the hill, Farmers were digging.
purpose | Why did the payment fail? | When did the payment fail?
tense | The team wins the cup. | The cup was won by the team.
tense | The council will build a school. | A school is built by the council.
modality | You must sign the form. | The form is signed by you.
modality | The drug may cause sleepiness. | Sleepiness is caused by the drug.
content | The old mill burned down during a violent summer storm. | The old mill burned down.
content | Only members can vote. | Voting can be done by members.
roles | The dog chased the cat. | The dog was chased by the cat.
roles | We flew from Oslo to Lima. | From Lima we flew to Oslo.
roles | Pay from my old card to my new card. | Pay to my old card from my new card.
roles | I lost the key. | The key was lost by you.
"""
SOUND = """
We left because it rained. | Because it rained, we left.
The dog chased the cat. | The cat was chased by the dog.
We flew from Oslo to Lima. | We flew to Lima from Oslo.
The trip lasts 5 days. | It is a 5-day trip.
The card did not arrive. | The card failed to arrive.
Close the door. | Could you close the door?
How do I reset my password? | What is the way to reset my password?
Where is the station? | Can you tell me where the station is?
Ada Quill wrote the book. | The book was written by Ada Quill.
You must sign the form. | The form has to be signed by you.
Can I pay by card? | Is there a way for me to pay by card?
Prices will fall, said Ada Moss. | Ada Moss said that prices will fall.
Book a table tonight. | Tonight, book a table.
Traders said that demand is weak. | According to traders, demand is weak.
How do I close my account? | If I want to close my account, what should I do?
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("check", "source", "candidate"), rows(FAULTS))
def test_each_kind_of_fault_is_caught(read, check, source, candidate):
    pair = read(source), read(candidate)
    assert f"{check}: " in f"{fault_in_wording(*pair)} {fault_in_parse(*pair)}"


@pytest.mark.parametrize(("source", "candidate"), rows(SOUND))
def test_sound_paraphrases_pass(read, source, candidate):
    pair = read(source), read(candidate)
    assert fault_in_wording(*pair) is None and fault_in_parse(*pair) is None


def test_terms_are_kept_whole_and_with_their_case():
    assert check_terms(["gift card"], "My gift card broke.") is None
    assert check_terms(["gift card"], "Gift card trouble.")
    assert check_terms(["card"], "My cards broke.")
    assert quoted_phrases("""She said "no more," and it's Jo's 'Blue Song'.""") == [
        "no more",
        "Blue Song",
    ]


def test_a_contraction_does_not_make_a_sentence_shorter():
    assert check_length("shorter", "I do not know it.", "I don't know it.")
    assert check_length("shorter", "It was seen by me.", "I saw it.") is None
    assert check_length("longer", "It was seen by me.", "I saw it.")


def test_ranking_drops_a_near_twin_of_a_better_candidate():
    def candidate(text, chance):
        return Candidate(text, scores={"generator": 0.5, "verifier": chance, "difference": 0.5})

    twin = candidate("Because it rained, we left the park early.", 0.9)
    best = candidate("Since it rained, we left the park early.", 0.95)
    other = candidate("The rain made us leave the park early.", 0.85)
    assert rank([twin, other, best], drop_similar=True) == [best, other]


@pytest.mark.parametrize(
    "text",
    [
        "Der Zug kommt heute leider später an.",
        "Je voudrais réserver une table pour deux.",
        "¿Dónde está la estación de tren?",
        "Поезд сегодня опаздывает.",
        "今日は電車が遅れています。",
    ],
)
def test_other_languages_are_left_alone(text):
    assert reason_to_skip(text) == "not English"


@pytest.mark.parametrize(
    "text", ["play despacito by luis fonsi", "Visit São Tomé e Príncipe.", "reset pin"]
)
def test_english_with_foreign_names_is_not(text):
    assert reason_to_skip(text) is None
