"""Strings that are not language, and so must come through a paraphrase untouched."""

import re

_END = r"[^\s.,;:!?)\]\"'”’]"
LITERAL = re.compile(
    "|".join(
        [
            r"`[^`\n]+`",
            r"!?\[[^\[\]\n]*\]\([^()\s]+\)",  # A Markdown link.
            r"\$?\{\{?[^{}\n]*\}\}?",
            r"</?[A-Za-z|][^<>\n]*>",
            r"\[[A-Z_]+\]",
            r"%(?:\(\w+\))?[sd]\b",
            rf"\b(?:[a-z]+://|www\.)\S*{_END}",
            r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
            r"(?<![\w/])(?:~|\.{1,2})?/[\w.-]+/[\w./-]*\w",  # A path.
            rf"\b[A-Z]:\\\S*{_END}",
            r"(?<![\w-])(?:--|[@#])[A-Za-z][\w-]*",
            r"\b\w+(?:\.\w+)*\(\)",
            r"\b\w+_\w+(?:\.\w+)*",
            r"\b[A-Za-z][\w-]+(?:\.[a-z][a-z0-9]+)+\b",  # A file or a host.
            r"\bv?\d+(?:\.\d+){2,}(?:-\w+)?",
            r"#?\b(?=[A-Za-z-]*\d)[A-Z][A-Z\d]*(?:-[A-Z\d]+)+\b",  # A code such as AB-1234.
            r"\bX\d+\b",  # Text that looks like a stand-in gets one too.
        ]
    )
)
