"""Where a component's weights come from, and how they travel with a saved pipeline."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from ..errors import AesopError
from . import hub
from .cache import built_once, fingerprint
from .store import (
    BENEPAR_WEIGHTS,
    BUNDLED,
    CONFIG,
    FORMAT_VERSION,
    read_config,
    require_known_version,
)

PARTS = ("parser", "generator", "bank", "verifier")


class Weights:
    """A folder for each part. What `model` does not supply is the bundled one."""

    def __init__(self, model: str | None, parts: tuple[str, ...]) -> None:
        self._model, self._parts = model, parts
        self._folders: dict[str, Path] = {}

    def require_model(self) -> None:
        """Refuse now a `model` that is not there, unless only the hub could tell."""
        if self._model and not _is_hub_name(self._model):
            _find(self._model, self._parts)

    def folder(self, part: str) -> Path:
        if part not in self._folders:
            found = _find(self._model, self._parts) if self._model else {}
            self._folders = {name: BUNDLED / name for name in self._parts} | found | self._folders
        return self._folders[part]

    def adopt(self, part: str, folder: Path) -> None:
        """Use a copy in the cache, since weights load late and `folder` may be gone by then."""
        if not (folder / BENEPAR_WEIGHTS).exists():
            read_config(folder)
        self._folders[part] = built_once(
            f"{part}-{fingerprint(folder)}", lambda target: _copy(folder, target)
        )

    def to_disk(self, path: Path) -> None:
        for part in self._parts:
            source = self.folder(part)
            if source.exists() and source.resolve() != (path / part).resolve():
                shutil.rmtree(path / part, ignore_errors=True)
                _copy(source, path / part)

    def from_disk(self, path: Path) -> None:
        for part in self._parts:
            if (path / part).exists():
                self.adopt(part, path / part)

    def to_files(self) -> dict[str, Any]:
        parts = {
            part: {file.name: file.read_bytes() for file in _files(self.folder(part))}
            for part in self._parts
        }
        return {"format_version": FORMAT_VERSION, "parts": parts}

    def from_files(self, stored: dict[str, Any]) -> None:
        require_known_version(stored["format_version"], "The serialized pipeline")
        for part in self._parts:
            with tempfile.TemporaryDirectory() as folder:
                for name, content in stored["parts"][part].items():
                    (Path(folder) / Path(name).name).write_bytes(content)
                self.adopt(part, Path(folder))


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.iterdir()))


def _copy(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for file in _files(source):
        shutil.copyfile(file, target / file.name)


def _find(model: str, parts: tuple[str, ...]) -> dict[str, Path]:
    root = _locate(model)
    if parts == ("parser",) and (root / CONFIG).exists():
        return {"parser": root}
    # A folder of parts, a saved pipeline, or the output of `spacy train`.
    for pattern in ("{}", "*/{}", "model-best/*/{}"):
        found = {
            part: config.parent
            for part in parts
            for config in sorted(root.glob(f"{pattern.format(part)}/{CONFIG}"))
        }
        if found:
            return found
    raise AesopError(f"The setting `model` names {root}, which holds no {' or '.join(parts)}.")


def _locate(model: str) -> Path:
    folder = Path(model).expanduser()
    if folder.is_dir():
        return folder
    if model.startswith("benepar_"):
        import nltk.data

        try:
            return Path(nltk.data.find(f"models/{model}").path)
        except LookupError:
            raise AesopError(
                f"The setting `model` names {model}, which is not installed. Fetch it with: "
                f"python -c \"import benepar; benepar.download('{model}')\""
            ) from None
    if not _is_hub_name(model):
        raise AesopError(f"The setting `model` names {model}, which is not a folder.")
    return hub.fetch(model)


def _is_hub_name(model: str) -> bool:
    return bool(re.fullmatch(r"\w[\w.-]*/[\w.-]+", model)) and not Path(model).parent.exists()
