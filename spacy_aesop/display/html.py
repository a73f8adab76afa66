from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span


def render(
    docs: "Doc | Span | Iterable[Doc | Span]", *, page: bool = False, jupyter: bool | None = None
) -> str | None:
    """Each sentence's tree, paraphrases and scores as HTML that needs no other file.

    As with displaCy, `page` makes a whole document, and in a notebook the result is shown and
    not returned, unless `jupyter` says otherwise.
    """
    from spacy.tokens import Doc, Span
    from spacy.util import is_in_jupyter

    from ..pipeline.extensions import register_extensions
    from ..syntax.trees import unescape
    from .view import view_sentences

    register_extensions()
    annotated = [docs] if isinstance(docs, Doc | Span) else docs
    html = (
        environment()
        .get_template("report.html")
        .render(
            sentences=(sentence for doc in annotated for sentence in view_sentences(doc)),
            page=page,
            unescape=unescape,
            segments=_segments,
        )
    )
    if jupyter or (jupyter is None and is_in_jupyter()):
        from IPython.display import HTML, display

        display(HTML(html))
        return None
    return html


def environment() -> Any:
    import jinja2

    return jinja2.Environment(
        loader=jinja2.PackageLoader("spacy_aesop", "display"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _segments(candidate: dict[str, Any]) -> list[tuple[str, str]]:
    """The whole text in pieces, each with its constituent's label or with none."""
    segments, rest = [], candidate["text"]
    for part in candidate["constituents"]:
        before, found, after = rest.partition(part["text"])
        if found and any(character.isalnum() for character in found):
            segments += [("", before), (part["label"], found)]
            rest = after
    return [*segments, ("", rest)]
