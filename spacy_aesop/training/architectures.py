"""Thinc architectures. Each builds its network in `initialize`, so none is loaded to predict."""

from collections import UserList
from collections.abc import Callable
from importlib import import_module
from typing import Any

from thinc.api import ArgsKwargs, Model, PyTorchWrapper_v2, torch2xp, xp2torch

from ..errors import AesopError


def make_parser(
    base: str, revision: str | None, layers: int, reach: int, rank: int, head_rate: float
) -> Model:
    """`layers` of the encoder `base`, tuned by LoRA of `rank`, or in full if that is 0."""
    return _architecture("parser", locals())


def make_generator(
    base: str,
    revision: str | None,
    rank: int,
    copy_bias: float,
    format: dict[str, Any] | None = None,
    start: str | None = None,
) -> Model:
    """BART, tuned by LoRA of `rank`, or in full if that is 0.

    It learns to prefer the source's words by `copy_bias`, a log-ratio. `start` is "bundled" or a
    trained model to go on from.
    """
    return _architecture("generator", locals())


def make_vae(
    width: int,
    layers: int,
    latent: int,
    vocabulary: int,
    attention: bool,
    copy: bool,
    controlled: bool,
    dropout: float,
    word_dropout: float,
    cross_entropy_weight: float,
    bag_weight: float,
    kl_midpoint: int,
) -> Model:
    """SIDVAE, or CSIDVAE if `controlled`, or a baseline if `latent` is 0.

    The KL term has half of its weight at step `kl_midpoint`. `bag_weight` weighs a second
    cross-entropy, of the target's subwords given z alone, which keeps the KL term from collapsing.
    """
    if copy and not attention:
        raise AesopError("The setting `copy` needs `attention`.")
    if kl_midpoint < 1:
        raise AesopError(f"The setting `kl_midpoint` must be 1 or more, not {kl_midpoint}.")
    return _architecture("generator", locals(), "vae")


def make_verifier(
    base: str, revision: str | None, reach: int, rank: int, threshold: float
) -> Model:
    """An entailment cross-encoder, tuned by LoRA to tell good candidates from bad."""
    return _architecture("verifier", locals())


def _architecture(part: str, options: dict[str, Any], kind: str | None = None) -> Model:
    """`kind` names the learner and its lessons, if the part has more than one."""
    kind = kind or part

    def initialize(model: Model, X: Any = None, Y: Any = None) -> None:  # noqa: N803
        module = import_module(f"{__package__}.{kind}_learner")
        learner = getattr(module, f"{kind.title()}Learner")(X, **options)
        wrapper = PyTorchWrapper_v2(learner, convert_inputs=_inputs, convert_outputs=_outputs)
        model.layers[:] = [wrapper]

    return Model(f"aesop_{part}", _forward, init=initialize, attrs={"part": part, "kind": kind})


def _forward(model: Model, lessons: list[Any], is_train: bool) -> tuple[Any, Callable[..., Any]]:
    return model.layers[0](lessons, is_train)


def _inputs(model: Model, lessons: list[Any], is_train: bool) -> tuple[Any, Callable[..., None]]:
    # Thinc would rebuild the lessons in a list while it looks for arrays; it skips a UserList.
    return ArgsKwargs(args=(UserList(lessons),), kwargs={}), lambda gradient: None


def _outputs(model: Model, outputs: Any, is_train: bool) -> tuple[Any, Callable[..., Any]]:
    loss = outputs[1].reshape(1)

    def backward(gradient: Any) -> ArgsKwargs:
        return ArgsKwargs(args=((loss,),), kwargs={"grad_tensors": [xp2torch(gradient)]})

    return torch2xp(loss), backward
