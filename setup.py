from pathlib import Path

from setuptools import find_packages, setup

EXPERIMENTS = ["augmenty>=1.4", "matplotlib>=3.8", "scikit-learn>=1.5", "spacy-transformers"]
RAY = ["ray[data]>=2.50"]
CHECKING = ["hypothesis", "mypy", "pytest", "pytest-xdist", "ruff"]

setup(
    name="spacy-aesop",
    description="Syntactically controlled paraphrases for spaCy",
    long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    version="0.1.0",
    license="MIT",
    python_requires=">=3.11",
    packages=find_packages(include=["spacy_aesop*"]),
    package_data={
        "spacy_aesop": ["py.typed", "weights/*.md", "weights/*/*", "*/*.html", "*/*.cfg"]
    },
    install_requires=[
        "apted>=1.0.3",
        "benepar==0.2.0",  # The adapter subclasses its internals.
        "ctranslate2>=4.9,<5",
        "filelock>=3.12",
        "huggingface-hub>=1.0",
        "jinja2>=3.1",
        "markdown-it-py>=3",
        "networkx>=3",
        "nltk>=3.9",
        "numpy>=1.26",
        "peft>=0.17",
        "platformdirs>=4",
        "py3langid>=0.4,<0.5",
        "rapidfuzz>=3.9",
        "rich>=13",
        "rouge-score>=0.1.2",
        "sacrebleu>=2.4",
        "safetensors>=0.4",
        "spacy>=3.8,<4",
        "tokenizers>=0.22",
        "torch>=2.6",
        "transformers>=5,<6",
        "tqdm>=4.66",
        "typer>=0.15",
    ],
    extras_require={
        "ray": RAY,
        "all": EXPERIMENTS + RAY,
        "test": EXPERIMENTS + RAY + CHECKING,
    },
    entry_points={
        "console_scripts": ["spacy-aesop = spacy_aesop.cli:main"],
        "spacy_factories": [
            "aesop_parser = spacy_aesop.pipeline.factories:make_parser",
            "aesop_paraphraser = spacy_aesop.pipeline.factories:make_paraphraser",
        ],
        "spacy_architectures": [
            "spacy_aesop.Parser.v1 = spacy_aesop.training.architectures:make_parser",
            "spacy_aesop.Generator.v1 = spacy_aesop.training.architectures:make_generator",
            "spacy_aesop.Verifier.v1 = spacy_aesop.training.architectures:make_verifier",
            "spacy_aesop.Vae.v1 = spacy_aesop.training.architectures:make_vae",
        ],
        "spacy_readers": [
            "spacy_aesop.Trees.v1 = spacy_aesop.training.readers:read_trees",
            "spacy_aesop.Pairs.v1 = spacy_aesop.training.readers:read_pairs",
            "spacy_aesop.PlainPairs.v1 = spacy_aesop.training.readers:read_plain_pairs",
            "spacy_aesop.Verdicts.v1 = spacy_aesop.training.readers:read_verdicts",
            "spacy_aesop.TextPairs.v1 = spacy_aesop.training.readers:read_text_pairs",
        ],
        "spacy_augmenters": [
            "spacy_aesop.paraphrase.v1 = spacy_aesop.augmentation.augmenter:make_augmenter"
        ],
        "spacy_scorers": ["spacy_aesop.scorer.v1 = spacy_aesop.evaluation.scorer:make_scorer"],
        "spacy_batchers": ["spacy_aesop.by_length.v1 = spacy_aesop.training.lessons:make_batcher"],
    },
)
