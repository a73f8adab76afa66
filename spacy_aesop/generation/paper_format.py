"""The format of the AESOP paper. Its ablations leave out some of the parses.

encoder:  source <sep> the source's full parse <sep> target parse
decoder:  target parse <sep> paraphrase
"""

from collections.abc import Sequence
from pathlib import Path

from nltk import Tree

from ..syntax.trees import linearise, prune
from .labels import SEPARATOR
from .prompt import END, START, Prompt, PromptFormat


class PaperFormat(PromptFormat):
    def __init__(
        self,
        base: Path,
        labels: Sequence[str],
        source_parse: bool = True,
        template_in_encoder: bool = True,
        template_in_decoder: bool = True,
    ) -> None:
        super().__init__(base, labels)
        self.separator = self._label_ids[SEPARATOR]
        self._has_source_parse = source_parse
        self._reads_template, self._writes_template = template_in_encoder, template_in_decoder

    def encode_prompt(self, prompt: Prompt) -> list[int]:
        ids = [START, *self.encode_text(prompt.source.text)]
        if self._has_source_parse:
            ids += [self.separator, *self.encode_text(linearise(prompt.source.tree))]
        if self._reads_template:
            ids += [self.separator, *self._encode_template(prompt.template)]
        return [*ids, END]

    def encode_target(self, text: str, cut_tree: Tree) -> list[int]:
        before = [*self._encode_template(cut_tree), self.separator] if self._writes_template else []
        return [*before, *self.encode_text(text), END]

    def decode(self, ids: Sequence[int]) -> str:
        if not self._writes_template:
            return super().decode(ids)
        # An output that never gets past its parse holds no sentence.
        return super().decode(ids[ids.index(self.separator) :]) if self.separator in ids else ""

    def _encode_template(self, template: Tree) -> list[int]:
        return self.encode_text(linearise(prune(template, None)))
