"""The forms of an English verb."""

import re

_IRREGULAR = [
    forms.split("/")
    for forms in """be/was/been bear/bore/borne beat/beat/beaten become/became/become
    begin/began/begun bend/bent/bent bind/bound/bound bite/bit/bitten blow/blew/blown
    break/broke/broken breed/bred/bred bring/brought/brought broadcast/broadcast/broadcast
    build/built/built buy/bought/bought cast/cast/cast catch/caught/caught choose/chose/chosen
    come/came/come cost/cost/cost cut/cut/cut deal/dealt/dealt dig/dug/dug do/did/done
    draw/drew/drawn drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed/fed
    feel/felt/felt fight/fought/fought find/found/found flee/fled/fled fly/flew/flown
    forbid/forbade/forbidden forget/forgot/forgotten forgive/forgave/forgiven freeze/froze/frozen
    get/got/got give/gave/given go/went/gone grow/grew/grown hang/hung/hung have/had/had
    hear/heard/heard hide/hid/hidden hit/hit/hit hold/held/held hurt/hurt/hurt keep/kept/kept
    know/knew/known lay/laid/laid lead/led/led leave/left/left lend/lent/lent let/let/let
    light/lit/lit lose/lost/lost make/made/made mean/meant/meant meet/met/met pay/paid/paid
    put/put/put quit/quit/quit read/read/read ride/rode/ridden ring/rang/rung rise/rose/risen
    run/ran/run say/said/said see/saw/seen seek/sought/sought sell/sold/sold send/sent/sent
    set/set/set shake/shook/shaken shoot/shot/shot show/showed/shown shrink/shrank/shrunk
    shut/shut/shut sing/sang/sung sink/sank/sunk sit/sat/sat sleep/slept/slept speak/spoke/spoken
    spend/spent/spent split/split/split spread/spread/spread stand/stood/stood steal/stole/stolen
    stick/stuck/stuck strike/struck/struck sweep/swept/swept swim/swam/swum take/took/taken
    teach/taught/taught tear/tore/torn tell/told/told think/thought/thought throw/threw/thrown
    wake/woke/woken wear/wore/worn win/won/won write/wrote/written""".split()
]
_PREFIXES = ("", "re", "un", "up", "out", "over", "under", "with", "mis", "fore")
_FORMS = [[prefix + form for form in forms] for prefix in _PREFIXES for forms in _IRREGULAR]
_BY_BASE, _BY_PAST, _BY_PARTICIPLE = ({row[i]: row for row in _FORMS} for i in range(3))
# One syllable, or a stressed last one, that ends in a short vowel and a consonant.
_DOUBLES = re.compile(
    r"[^aeiou]*[aeiou][^aeiouwxy]|(?:ad|com|o|per|sub|trans|e)mit|(?:re|pre|de|trans)fer|"
    r"(?:oc|in|re)cur|control|cancel|label|travel|equip|regret|begin|forget|(?:re|up)set|unplug"
)


def _stem(base: str) -> str:
    return base + base[-1] if _DOUBLES.fullmatch(base) else base


def past(base: str) -> str:
    if base in _BY_BASE:
        return _BY_BASE[base][1]
    return re.sub(r"(?<=[^aeiou])y$", "i", _stem(base)).removesuffix("e") + "ed"


def third_person(base: str) -> str:
    if re.search(r"[^aeiou]y$", base):
        return base[:-1] + "ies"
    return (
        "has" if base == "have" else base + ("es" if re.search("(?:[sxzo]|[sc]h)$", base) else "s")
    )


def _base(verb: str, tag: str) -> str:
    if tag != "VBZ":
        return verb
    stripped = re.sub(r"(?<=ss|sh|ch|zz|.x|.o)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "ys", verb))
    return {"has": "have", "is": "be"}.get(verb, stripped)


def participle(verb: str, tag: str) -> str:
    if tag == "VBG":
        irregular = (row[2] for row in _FORMS if gerund(row[0], "VB") == verb)
        return next(irregular, re.sub(r"(?<=[^aeiou])y$", "i", verb[:-3]).removesuffix("e") + "ed")
    if tag == "VBN":
        return verb
    if tag == "VBD":
        return "been" if verb == "were" else _BY_PAST.get(verb, [verb])[-1]
    base = _base(verb, tag)
    return _BY_BASE[base][2] if base in _BY_BASE else past(base)


def gerund(verb: str, tag: str) -> str:
    """Of a verb in its base form or in the present."""
    base = "be" if verb in ("am", "are") else _base(verb, tag)
    return re.sub(r"(?<=\w[^eoi])e$", "", re.sub("ie$", "y", _stem(base))) + "ing"


def past_of_participle(verb: str) -> str:
    return _BY_PARTICIPLE[verb][1] if verb in _BY_PARTICIPLE else verb
