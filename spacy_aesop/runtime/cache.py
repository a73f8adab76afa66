"""The user's cache of converted models."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock

from ..errors import AesopError


def cache_folder() -> Path:
    return Path(os.environ.get("SPACY_AESOP_CACHE") or platformdirs.user_cache_dir("spacy-aesop"))


def fingerprint(folder: Path) -> str:
    """Equal for folders with equal files, wherever they lie."""
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, folder.iterdir())):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


@contextmanager
def writing(target: Path) -> Iterator[None]:
    """The sole right to write `target`. Reading needs none, so a warm cache may be read-only."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            yield
    except OSError as error:
        raise AesopError(
            f"Could not write {target}: {error}. SPACY_AESOP_CACHE can name another folder."
        ) from error


def built_once(name: str, build: Callable[[Path], None]) -> Path:
    """The cached folder `name`. It appears whole or not at all, and one process builds it."""
    target = cache_folder() / name
    if not target.exists():
        with writing(target):
            if not target.exists():
                partial = target.with_name(f"{name}.partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(partial)
                partial.rename(target)
    return target
