"""From a Doc to requests for its sentences, and from their results back to its attributes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Doc, Span

from ..engine.job import Request, Result
from ..settings import Settings
from .layout import prose_ranges


@dataclass
class _Sentence:
    span: Span
    start: int = 0
    end: int = 0
    """Its prose, in characters of the Doc."""
    skipped: str | None = None


class Rewriting:
    def __init__(self, doc: Doc, settings: Settings) -> None:
        self._doc, self._text = doc, doc.text
        ranges = prose_ranges(self._text)
        self._sentences = [self._find_prose(span, ranges) for span in doc.sents]
        entities = doc.ents
        starts = [entity.start_char for entity in entities]
        self.requests = []
        for sentence in self._sentences:
            if sentence.skipped is None:
                own = entities[
                    bisect_left(starts, sentence.start) : bisect_left(starts, sentence.end)
                ]
                text = self._text[sentence.start : sentence.end]
                self.requests.append(Request(text, settings, tuple(entity.text for entity in own)))

    def _find_prose(self, span: Span, ranges: list[tuple[int, int]]) -> _Sentence:
        first = bisect_right(ranges, span.start_char, key=lambda prose: prose[1])
        last = bisect_left(ranges, span.end_char, key=lambda prose: prose[0])
        found = []
        for start, end in ranges[first:last]:
            start, end = max(start, span.start_char), min(end, span.end_char)
            piece = self._text[start:end]
            if any(character.isalpha() for character in piece):
                found.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
        if len(found) == 1 and self._text.count("`", *found[0]) % 2:
            return _Sentence(span, skipped="it ends inside code")
        if len(found) == 1:
            return _Sentence(span, *found[0])
        return _Sentence(span, skipped="it runs over several blocks" if found else "not prose")

    def annotate(self, answers: Iterator[Result]) -> None:
        """Takes one answer for each of its requests."""
        results = [
            Result.skipped(s.skipped) if s.skipped else next(answers) for s in self._sentences
        ]
        for number, (sentence, result) in enumerate(zip(self._sentences, results, strict=True)):
            span = sentence.span
            before = self._text[span.start_char : sentence.start].lstrip()
            after = self._text[sentence.end : span.end_char].rstrip() if result.paraphrases else ""
            span._.paraphrases = [before + chosen.text + after for chosen in result.paraphrases]
            span._.target_parses = [chosen.target_parse for chosen in result.paraphrases]
            span._.paraphrase_candidates = [
                {"sentence": number, **candidate.as_dict()} for candidate in result.candidates
            ]
        count = max((len(result.paraphrases) for result in results), default=0)
        rewrites = [self._rewrite(results, rank) for rank in range(count)]
        self._doc._.paraphrases = [text for text, _ in rewrites]
        self._doc._.target_parses = [parses for _, parses in rewrites]
        self._doc._.paraphrase_candidates = [
            candidate for s in self._sentences for candidate in s.span._.paraphrase_candidates
        ]

    def _rewrite(self, results: list[Result], rank: int) -> tuple[str, str]:
        """Each sentence's paraphrase of that rank. One that has fewer starts again at its best."""
        pieces, parses, place = [], [], 0
        for sentence, result in zip(self._sentences, results, strict=True):
            if result.paraphrases:
                chosen = result.paraphrases[rank % len(result.paraphrases)]
                pieces += [self._text[place : sentence.start], chosen.text]
                parses.append(chosen.target_parse)
                place = sentence.end
            else:
                parses.append(sentence.span._.pruned_parse)
        return "".join([*pieces, self._text[place:]]), "\n".join(parses)
