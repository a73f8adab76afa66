"""Base models from huggingface.co, fetched once at a recorded revision."""

import sys
from pathlib import Path

from ..errors import AesopError
from .cache import cache_folder, writing

_BASE_FILES = ["*.json", "*.txt", "*.model", "*.safetensors", "*.json.gz"]


def fetch(name: str, revision: str | None = None) -> Path:
    """The local folder of a hub model. A complete copy is used without a network call."""
    if Path(name).is_dir():
        return Path(name)
    # The hub's cache holds whole files only, but an interrupted download leaves some out.
    receipt = cache_folder() / "downloads" / f"{name.replace('/', '--')}@{revision}.txt"
    files = receipt.read_text(encoding="utf-8").splitlines() if receipt.exists() else []
    if files and all(Path(file).exists() for file in files):
        return Path(files[0])
    import huggingface_hub

    with writing(receipt):
        print(f"spacy-aesop: fetching {name} from huggingface.co (once).", file=sys.stderr)
        try:
            folder = Path(
                huggingface_hub.snapshot_download(
                    name, revision=revision, allow_patterns=_BASE_FILES, ignore_patterns="onnx/*"
                )
            )
            if not any(folder.rglob("*.safetensors")):
                raise FileNotFoundError("its weights are missing")
        except Exception as error:  # The hub's client raises its HTTP library's errors too.
            raise AesopError(
                f"Could not download {name} from huggingface.co: {error}\nRun once with a network "
                "connection, or copy the Hugging Face cache (HF_HOME, by default "
                "~/.cache/huggingface) from a machine that has."
            ) from error
        partial = receipt.with_suffix(".partial")
        partial.write_text("\n".join(map(str, [folder, *folder.rglob("*")])), encoding="utf-8")
        partial.replace(receipt)
        return folder
