"""A tiny CSIDVAE learns two groups by heart, through the shipped config."""

from pathlib import Path

import pytest
import spacy
import torch
from spacy.cli.train import train

from spacy_aesop.errors import AesopError
from spacy_aesop.evaluation.overlap import sumo
from spacy_aesop.generation.prompt import END, PAD, START
from spacy_aesop.generation.surface import Surface
from spacy_aesop.generation.vae.network import Network, Shape
from spacy_aesop.generation.vae.search import search
from spacy_aesop.generation.vae.subwords import Subwords
from spacy_aesop.training.text_pairs import TextPair, draw_text_pairs
from spacy_aesop.training.vae_learner import VaeLearner

CONFIGS = Path(__file__).parent.parent / "configs"
SHORT, MIDDLE = "Rain stopped play.", "Play was stopped by the rain."
LONG = "It was by the rain that play was then stopped."
TINY = {"width": 48, "layers": 1, "latent": 4}
SHAPE = TINY | {"attention": True, "copy": True, "controlled": True}


def train_tiny(folder, config, steps):
    (data := folder / "groups.txt").write_text(f"{MIDDLE}\n{SHORT}\n{LONG}\n\nGo away.\nLeave.\n")
    overrides = {f"components.aesop_paraphraser.architecture.{k}": v for k, v in TINY.items()}
    overrides |= {"paths.train": str(data), "paths.dev": str(data), "vars.directed": True}
    overrides |= {"training.max_steps": steps, "training.eval_frequency": steps}
    train(CONFIGS / config, folder, overrides=overrides | {"training.optimizer.learn_rate": 0.01})
    return folder


@pytest.fixture(scope="module")
def trained(tmp_path_factory, nlp):
    return train_tiny(tmp_path_factory.mktemp("vae"), "csidvae.cfg", 150)


@pytest.fixture(scope="module")
def vae(trained):
    nlp = spacy.load(trained / "model-best")
    return lambda text, **chosen: nlp(text, component_cfg={"aesop_paraphraser": chosen})


def test_the_control_picks_the_length(vae):
    assert SHORT in vae(MIDDLE, length="shorter", verify=False)._.paraphrases
    assert vae(MIDDLE, length="longer", verify=False)._.paraphrases[0] == LONG


def test_samples_have_the_usual_attributes_and_go_through_the_checks(vae):
    doc = vae(MIDDLE, n=1, verify=False)
    assert len(doc._.paraphrases) == 1 and doc._.target_parses[0].startswith("(ROOT")
    strange = vae("Zoë paid 417 euros in Tromsø.")
    assert strange._.paraphrases == [] and len(strange._.paraphrase_candidates) == 10
    assert all(candidate["reason"] for candidate in strange._.paraphrase_candidates)


def test_the_terminal_gives_the_reason_right_under_a_rejected_sample(run, trained):
    model, text = str(trained / "model-best"), "She paid 417 dollars for the ticket."
    lines = run("paraphrase", text, "--model", model, "--explain").splitlines()
    below = [lines[i + 1] for i, line in enumerate(lines) if line.startswith("  x  ")]
    assert below and all(line.strip() for line in below)


def test_the_seed_alone_decides_the_samples(vae):
    def samples(seed):
        doc = vae(MIDDLE, seed=seed, verify=False)
        return [candidate["text"] for candidate in doc._.paraphrase_candidates]

    before = torch.get_rng_state()
    assert samples(1) == samples(1) != samples(2)
    assert torch.equal(before, torch.get_rng_state())


@pytest.mark.parametrize(
    "setting", [{"templates": ["(S (NP ) (VP ))"]}, {"exemplars": [SHORT]}, {"retrieval": "paper"}]
)
def test_what_a_vae_cannot_honour_is_refused_by_name(vae, trained, setting):
    with pytest.raises(AesopError, match=f"`{next(iter(setting))}`"):
        vae(MIDDLE, **setting)
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", config={"model": str(trained), **setting})
    with pytest.raises(AesopError, match=f"`{next(iter(setting))}`"):
        nlp(MIDDLE)


def test_a_vae_survives_bytes(vae, trained):
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", config={"verify": False})
    nlp.from_bytes(spacy.load(trained / "model-best").to_bytes())
    unchecked = {"aesop_paraphraser": {"verify": False}}
    expected = vae(MIDDLE, verify=False)._.paraphrases
    assert nlp(MIDDLE, component_cfg=unchecked)._.paraphrases == expected != []


def test_sidvae_trains_from_its_config(tmp_path):
    nlp = spacy.load(train_tiny(tmp_path, "sidvae.cfg", 2) / "model-last")
    assert nlp.meta["performance"]["kl"] > 0
    settings = {"aesop_paraphraser": {"verify": False, "length": "shorter"}}
    assert nlp("Go.", component_cfg=settings)._.paraphrases == []


@pytest.mark.parametrize("text", ["Zoë paid €417 to 東京 🙂.", "a <unk> </s> <pad> b"])
def test_subwords_spell_any_text(text):
    subwords = Subwords.learn([SHORT, LONG], 300)
    ids = subwords.encode(text)
    assert subwords.decode(ids) == text and ids.count(END) == 1 and PAD not in ids


@pytest.mark.parametrize("lesson", ["it is n't done , is it ?", "it isn’t  done, is it?"])
def test_lessons_are_read_as_the_component_hands_sentences_over(lesson):
    subwords = Subwords.learn([lesson] * 2, 300)
    assert subwords.encode(lesson) == subwords.encode(Surface(lesson).text)


@pytest.mark.parametrize("off", [{}, {"copy": False}, {"copy": False, "attention": False}])
@pytest.mark.parametrize("latent", [0, 4])
def test_search_scores_its_output_as_training_would(off, latent):
    torch.manual_seed(0)
    network = Network(Shape(**SHAPE | off | {"latent": latent}), 12).eval()
    network.word_bias.data[END] = 1.5
    ids = torch.tensor([[5, 6, 7, END], [9, 4, 4, END], [8, 8, 11, END]])
    inputs = ids, torch.randn(3, latent), torch.tensor([0, 1, 0])
    with torch.no_grad():
        source, state, _ = network.encode(*inputs)
        found = search(network, source, state, 4, 20)
        for row, (written, score) in enumerate(found):
            source, state, _ = network.encode(*(x[row : row + 1] for x in inputs))
            fed, wanted = torch.tensor([[START, *written[:-1]]]), torch.tensor([written])
            logs, _ = network.decode(source, fed, state, wanted)
            assert written[-1] == END and score == pytest.approx(float(logs.mean()), abs=1e-4)


@pytest.mark.parametrize(("ids", "length"), [([5, 6, 7], 3), ([9] * 6, 6)])
def test_search_repeats_itself_no_more_than_the_source_does(ids, length):
    network = Network(Shape(**SHAPE | {"copy": False}), 12).eval()
    network.word_bias.data[[9, END]] = torch.tensor([40.0, 20.0])
    inputs = torch.tensor([[*ids, END]]), torch.zeros(1, 4), torch.tensor([0])
    with torch.no_grad():
        source, state, _ = network.encode(*inputs)
        [(written, _)] = search(network, source, state, 1, 20)
    assert written == [9] * length + [END]


def test_the_kl_weight_rises_as_a_sigmoid():
    learner = VaeLearner([TextPair(SHORT, LONG)], 300, 0.0, 0.0, 10.0, 10.0, 100, **SHAPE)
    weights = []
    for learner.step in (0, 100, 200):
        weights.append(learner.kl_weight)
    assert weights == pytest.approx([0, 0.5, 1], abs=0.01)


def test_the_bag_of_words_keeps_the_kl_term_from_collapsing():
    lessons = [TextPair(text, text) for text in (SHORT, "Go away.", "We paid Ann.", "Is it hot?")]

    def kl_after_training(bag_weight):
        torch.manual_seed(0)
        learner = VaeLearner(lessons, 300, 0.0, 0.0, 10.0, bag_weight, 1, **SHAPE)
        optimizer = torch.optim.Adam(learner.parameters(), 0.01)
        for learner.step in range(150):
            optimizer.zero_grad()
            learner(lessons).backward()
            optimizer.step()
        return learner.requires_grad_(False).evaluate(lessons)["kl"]

    assert kl_after_training(0.0) < 0.3 < 2 < kl_after_training(10.0)


def test_names_and_numbers_are_swapped_alike_on_both_sides():
    groups = [[f"We paid {n} to Ann.", f"To Ann we paid {n}."] for n in range(100, 120)]
    pairs = list(draw_text_pairs(groups, True, False, 1.0, 0))
    assert all(a.split()[2] == b.split()[-1][:-1] for a, b in pairs)
    assert sum(pair.source != group[0] for pair, group in zip(pairs, groups, strict=True)) > 15


@pytest.mark.parametrize(
    ("other", "expected"),
    [("A b c d.", 0), ("a b c x", 41.5), ("a b x y", 100), ("a x y z", 0.25), ("w x y z", 0)],
)
def test_sumo_follows_its_definition(other, expected):
    assert sumo(["a b c d"], [other]) == pytest.approx(expected, abs=0.01)
