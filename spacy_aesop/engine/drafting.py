"""Which drafts by rule to try for a sentence, and when."""

from collections.abc import Iterable

from ..generation.rules import draft_again, draft_by_rule, draft_clefts, draft_for_length
from ..syntax.words import is_near_copy, is_twin, plain_words
from ..verification.length import check_length
from .job import Job


def first_drafts(job: Job) -> list[str]:
    if not job.takes_drafts:
        return []
    length = job.settings.length
    drafts = draft_by_rule(job.source) + (draft_for_length(job.source, length) if length else [])
    return _worth_trying(job, drafts)


def steered_drafts(job: Job) -> list[str]:
    """One of them may follow a template of the user's."""
    if not job.is_steered or job.settings.retrieval == "paper":
        return []
    return list(map(job.surface.in_style, draft_by_rule(job.source)))


def second_drafts(job: Job) -> list[str]:
    """The rules again, on what has passed: a passive can still move its date."""
    if not job.takes_drafts or not job.settings.verify:
        return []
    readings = [job.readings[candidate.text] for candidate in job.ranked()]
    return _worth_trying(job, (text for reading in readings for text in draft_again(reading)))


def last_drafts(job: Job) -> list[str]:
    """With nothing else to show, a new structure will do though few words move."""
    if not job.takes_drafts or job.ranked():
        return []
    if length := job.settings.length:
        return _worth_trying(job, draft_for_length(job.source, length), most=3)
    job.takes_near_copies = True
    drafts = [*draft_by_rule(job.source), *draft_clefts(job.source)]
    return [job.surface.in_style(text) for text in drafts if plain_words(text) not in job.seen][:2]


def _worth_trying(job: Job, drafts: Iterable[str], most: int | None = None) -> list[str]:
    """No more than are still needed, and none that would lose to a twin."""
    taken = [plain_words(candidate.text) for candidate in job.ranked()]
    chosen = []
    for draft in map(job.surface.in_style, drafts):
        words = plain_words(draft)
        if job.settings.length:
            is_wanted = not check_length(job.settings.length, job.source.text, draft)
        else:
            is_wanted = not is_near_copy(job.source.words, words)
        is_new = words not in job.seen and not any(is_twin(words, other) for other in taken)
        if is_wanted and is_new and len(taken) < (most or job.settings.n):
            taken.append(words)
            chosen.append(draft)
    return chosen
