from typing import Any

import spacy

from ..errors import AesopError
from ..files.parquet import with_results

_ATTRIBUTES = ("paraphrases", "target_parses")
_LOADING = ("model", "device", "backend")


class ParaphraseBatch:
    """For Ray Data's `map_batches`: adds `paraphrases` and `target_parses` to each row.

    Ray makes one for each worker. `settings` are those of `aesop_paraphraser`.
    """

    def __init__(self, column: str = "text", **settings: Any) -> None:
        self._column = column
        self._nlp = spacy.blank("en")
        config = {name: settings.pop(name) for name in _LOADING if name in settings}
        self._nlp.add_pipe("aesop_paraphraser", config=config)
        self._settings = settings

    def __call__(self, batch: Any) -> Any:
        """Takes a batch in any of Ray's formats, and gives an Arrow table."""
        import pyarrow

        if isinstance(batch, dict):  # Its arrays may be tensors, which only Ray can convert.
            from ray.data.block import BlockAccessor

            batch = BlockAccessor.batch_to_arrow_block(batch)
        table = pyarrow.table(batch)
        if self._column not in table.column_names:
            found = ", ".join(table.column_names)
            raise AesopError(f"The dataset has no column {self._column!r}. Found: {found}.")
        texts = [(text or "").strip() for text in table[self._column].to_pylist()]
        docs = self._nlp.pipe(texts, component_cfg={"aesop_paraphraser": {**self._settings}})
        rows = [{name: doc._.get(name) for name in _ATTRIBUTES} for doc in docs]
        return with_results(table, rows, _ATTRIBUTES)
