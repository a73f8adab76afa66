from ..syntax.words import plain_words


def check_length(wanted: str | None, source: str, candidate: str) -> str | None:
    """By words as typed. A contraction alone does not make a sentence shorter or longer."""
    typed = len(candidate.split()) - len(source.split())
    spelled = len(plain_words(candidate)) - len(plain_words(source))
    is_met = {None: True, "shorter": typed < 0 and spelled < 0, "longer": typed > 0 and spelled > 0}
    return None if is_met[wanted] else f"is not {wanted}"
