"""The stored form of a trained part: a folder with a versioned config.json."""

import json
from pathlib import Path
from typing import Any

from ..errors import AesopError

FORMAT_VERSION = 1
BUNDLED = Path(__file__).parent.parent / "weights"
CONFIG = "config.json"
TENSORS = "weights.safetensors"
BENEPAR_WEIGHTS = "benepar_model.bin"


def write_config(folder: Path, config: dict[str, Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps({"format_version": FORMAT_VERSION, **config}, indent=1)
    (folder / CONFIG).write_text(text + "\n", encoding="utf-8")


def read_config(folder: Path) -> dict[str, Any]:
    try:
        config: dict[str, Any] = json.loads((folder / CONFIG).read_text(encoding="utf-8"))
        version = config.pop("format_version")
    except (OSError, ValueError, KeyError) as error:
        raise AesopError(f"{folder} holds no readable spacy-aesop {CONFIG}: {error}") from error
    require_known_version(version, str(folder))
    return config


def is_vae(generator: Path) -> bool:
    return "vae" in read_config(generator)


def require_known_version(version: int, what: str) -> None:
    if version > FORMAT_VERSION:
        raise AesopError(
            f"{what} has format version {version}, and this release of spacy-aesop reads "
            f"versions up to {FORMAT_VERSION}. Upgrade spacy-aesop."
        )
