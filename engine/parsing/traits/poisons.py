"""A poison that may do less than kill. Its victim saves, and the GM says what it does."""

import re
from dataclasses import replace

from engine.parsing.statblock import StatBlock
from engine.parsing.traits.prose import MOST_PROSE, sentences_of
from engine.parsing.traits.riders import DEATH, SAVE_BONUS, what_it_says_of

_DOES_LESS = re.compile(
    r"(?i)unconscious|\bparaly[sz]e|asleep|not lethal"
    r"|or (?:take|lose) \d*d\d+ points of|(?:suffer\w*|takes?) \d*d\d+ .* each"
)
_SAVE_AGAINST_A_BLOW = re.compile(
    r"\b(?:bite|sting|stung|struck|jabbed).*\b(?:sav(?:e|ing)\b|paraly)|^(?:The victim must|Those who fail a) save"
)
_IS_NO_KILLER = re.compile(r"\bhallucinat|\bhallucinogenic (?:poison|venom|toxin)|\beffect of [\w ]{1,20} hallucinogen")
_NOTE = "its description may say that its poison does less than kill, so you say what that does"


def with_no_death_in_doubt(block: StatBlock) -> StatBlock:
    if not (any(blow.rider == "poison" for blow in block.blows) and _tells_of_less(block.prose)):
        return block
    block = block.with_each_blow(lambda blow: replace(blow, rider="weak poison") if blow.rider == "poison" else blow)
    return replace(block, notes=(*block.notes, _NOTE))


def _tells_of_less(prose: str) -> bool:
    """Whether the description has its poison kill only some, or tells of no death but of a save against a blow."""
    of_poison = what_it_says_of("poison", prose)
    sentences = [each for each in of_poison if re.search(r"(?i)\bsav(?:e|ing)|not lethal", each)]
    if any(_DOES_LESS.search(each) for each in sentences) or _IS_NO_KILLER.search(prose):
        return True
    if sentences and not any(map(DEATH.search, of_poison)) and not any(map(SAVE_BONUS.search, sentences)):
        return True
    saves = [each for each in sentences_of(prose, MOST_PROSE) if _SAVE_AGAINST_A_BLOW.search(each)]
    return bool(saves) and not any(map(DEATH.search, [*saves, *of_poison])) and not any(map(SAVE_BONUS.search, saves))
