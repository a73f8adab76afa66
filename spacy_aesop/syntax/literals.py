"""Strings that are not language, and so must come through a paraphrase untouched."""

import re

_END = r"[^\s.,;:!?)\]\"'”’]"
CODE_OR_LINK = r"``[^\n]{1,300}?``|`[^`]{1,300}`|!?\[[^\[\]\n]{0,300}\]\([^()\s]{1,500}\)"
_KINDS = [
    CODE_OR_LINK,
    r"\$?\{\{?[^{}\n]*\}\}?",
    r"</?[A-Za-z|][^<>\n]*>",
    r"\[[A-Z_]+\]",
    r"(?<![\d%])%(?:\(\w+\)|\d\$)?[\d.]*[sdf]\b",
    r"\$[A-Z_]{2,}(?:/[\w.-]*\w)*",
    rf"\b(?:[a-z]+://|www\.)(?:[^\s(]*\([^\s()]*\)(?!\S*\w)|\S*{_END})",
    r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    r"(?<![\w/])(?:~|\.{1,2})?/[\w.-]+/[\w./-]*\w",  # A path.
    rf"\b[A-Z]:\\\S*{_END}",
    r"(?<![^\s(])(?:--?|[@#])[A-Za-z][\w-]*",  # A flag, a handle or a hashtag.
    r"\b\w+(?:\.\w+)*\(\)",
    r"\b(?:[\w.-]+/)*[A-Za-z][\w-]+(?:\.[a-z][a-z0-9]+)+\b",  # A file or a host.
    r"\b\w+_\w+(?:\.\w+)*",
    r"\bv?\d+(?:\.\d+){2,}(?:-\w+)?",
    r"#?\b(?=[A-Za-z-]*\d)[A-Z][A-Z\d]*(?:-[A-Z\d]+)+\b",  # A code such as AB-1234.
    r"\b\w+(?:\*\w+)+",
    r"\bX\d+\b",  # Text that looks like a stand-in gets one too.
]
# With the letters that touch it, as in "<b>Save</b>" or "{n}th".
LITERAL = re.compile(rf"(?:(?<!\w)\w+?)??(?:(?:{'|'.join(_KINDS)})\w*)+")
