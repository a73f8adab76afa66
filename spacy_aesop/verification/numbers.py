import re

from .reading import Wording

_SPELLED = """zero two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety hundreds? thousands? millions? billions? trillions? dozens? half twice third fourth
    fifth sixth seventh eighth ninth tenth""".split()
_UNITS = r"""% percent °\s?[CF]? [kcmµn]?m km/h mph [km]?g lbs? oz m?[lL] [kKMGT]i?[bB] [kMG]?Hz
    [kMG]?Wh? ms [ap]\.?m\b AM PM BC AD (?:kilo|centi|milli)?(?:metre|meter|gram|litre|liter)s?
    miles? feet foot inch(?:es)? ton(?:ne)?s? acres? degrees? seconds? minutes? hours? days? weeks?
    months? years? dollars? euros? pounds? cents? stars? points? million billion""".split()
_DATES = """monday tuesday wednesday thursday friday saturday sunday january february april june
    july august september october november december today tonight tomorrow yesterday""".split()
_NUMBER = re.compile(
    rf"(?P<number>(?:(?<![\w-])[-−+])?[$€£¥#]?\w*\d\w*(?:[.,:/]\d\w*)*|(?i:\b(?:{'|'.join(_SPELLED)})\b))"
    rf"(?:[ -]?(?P<unit>{'|'.join(_UNITS)})(?!\w))?"
)


def check_numbers(source: Wording, candidate: Wording) -> str | None:
    """Numbers with their signs and units, stand-ins, and the words of dates."""
    before, after = _quantities(source), _quantities(candidate)
    if before - after:
        return f"loses {min(before - after)!r}"
    return f"invents {min(after - before)!r}" if after - before else None


def _quantities(sentence: Wording) -> set[str]:
    found = set(sentence.find("|".join(_DATES)))
    for match in _NUMBER.finditer(sentence.text):
        number, unit = match["number"], match["unit"] or ""
        # "A 5-day trip" lasts "5 days".
        unit = unit.removesuffix("s") if len(unit) > 3 else unit
        found.add(f"{number.lower() if number.isalpha() else number} {unit}".strip())
    return found
