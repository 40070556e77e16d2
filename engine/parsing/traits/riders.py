"""Poison and paralysis: which blows have one that is stated apart from them, and what the description says it does."""

import re
from dataclasses import replace

from engine.content.riders import RIDERS
from engine.content.terms import DURATION, read_terms
from engine.model import Blow, Terms
from engine.model.terms import NO_TERMS
from engine.parsing.attacks.damage import (
    BLOW_WORDS,
    LESSER_HARM,
    POISONS_WITH,
    VENOMOUS,
    as_its_brackets_say,
    find_rider,
    words_of,
)
from engine.parsing.traits.prose import HEADING, MOST_PROSE, Description, sentences_of
from engine.parsing.weapons import kind_of
from engine.text import in_figures, key, singular

# All that may stand beside "poison" or the like, if the phrase is to mean that its attack does it.
_OF_AN_ATTACK = re.compile(
    rf"(?i)(?:\W|\b(?:all|plus|(?:{'|'.join(sorted(BLOW_WORDS))})s?|hits?|lethal|deadly|very|causes?|on|by|with|a|its|for"
    r"|(?:save )?or die)\b|\([^()]*\))*"
)
_NOT_BY_A_BLOW = re.compile(
    r"(?i)immun|resist|unaffected|breath|gaze|gas|cloud|spit|blood|flesh|skin|spore|defen[cs]|\(\d+'\)|ion/paraly"
)
BY_A_BLOW = re.compile(r"\b(?:bites?|bitten|touch\w*|claw(?:s|ed)?|st[iu]ngs?|hits?|struck|tentacles?|injects)\b")
_POISON_ALONE = re.compile(r"(?i)(?:^|[;,] )(?:[a-z]+ing |weak |lethal |deadly )?(?:poison|venom)(?:$|[;,.]| \()")
_ONE_LIMB_OF_SEVERAL = {"tentacle", "tendril", "tail", "sting", "stinger", "tongue"}
_IS_HARMLESS = re.compile(r"(?i)\bnot (?:venomous|poisonous)\W*$")
_BY_NO_HIT = re.compile(r"(?i)once inside|digestive|stomach|gizzard|\b(?:who|that) touches (?:an?|the|it)")
_SAVE_AGAINST_SOMETHING_ELSE = re.compile(
    r"(?i)paraly\w+ or (?:be|become) (?:entangled|stuck|caught|trapped|stunned|blinded|deafened|knocked|slowed)"
)
DEATH = re.compile(
    r"(?i)\b(?:dies?|(?<!near-)death(?![- ]?like)|deadly|(?<!appears )dead|(?<!non-)(?<!not )(?:fatal|lethal)\w*"
    r"|kill\w*|slain|slay\w*)\b"
)
_OF_ANOTHER_SAVE = re.compile(
    r"(?i)\b(?:characters in|those in|dwar|if wearing|themselves)"
    r"|(?:against|versus|vs\.?) (?:cold|fire|spells?|magic|breath)"
)
_DIES_LATER = re.compile(rf"(?i)\b(?:bitten|stung)\b.*\bsav.* or die in {DURATION}")
_FOR_ONE_HIT = re.compile(
    r"(?i)\bfirst (?:successful )?(?:hit|blow|strike) only"
    r"|only (?:on |for )?(?:the|its|his|her) first (?:successful )?hit"
    r"|(?:good|enough|lasts) for (?:only )?one hit"
)
_CHANCE_TO_CATCH_IT = re.compile(
    r"\b(\d\d?%) (?:\w+ )?chance(?! (?:of|to|that \w+ \w+) (?:death|d[iy]|be(?:ing)? fatal))"
)
_SO_LONG = re.compile(r"\b([\w+-]+)(?: full| melee| combat)?(?= (?:round|turn|hour|day)s?\b)")
_IF_THE_SAVE_IS_MADE = re.compile(
    r"(?i)\bif the sav[\w. ]{1,30} (?:is (?:successful|made)|succeeds)(?!.*\b(?:otherwise|fail)).*"
)
_IN_A_SENTENCE = r"(?:[^.;]|(?<=vs)\.)"
_IF_THE_SAVE_FAILS = re.compile(
    rf"(?i)\bsav\w+{_IN_A_SENTENCE}{{0,30}}?(?:poison|doom|death)\b{_IN_A_SENTENCE}{{0,30}}?"
    rf"(?: or |failure result\w+ in )(?=({_IN_A_SENTENCE}{{3,90}}))"
)
SAVE_BONUS = re.compile(
    r"(?i)\bsav\w+(?:[^.+-]|(?<=vs)\.){0,40}(?<!\d)([-+] ?\d)\b"
    r"(?!\w| (?:penalty )?(?:to|on) (?:hit|att|all|their))"
    r"|(?<!\w)([-+]\d) (?:(?:bonus |penalty )?(?:to|on) (?:the )?sav|save or)"
)


def armed(routines: list[list[Blow]], phrase: str, description: Description) -> list[list[Blow]] | None:
    """With the rider that the phrase states. None unless it is plain which blows have it."""
    rider, rest = find_rider(phrase, in_prose=True)
    if not rider or phrase.startswith("(") or _NOT_BY_A_BLOW.search(phrase):  # like "(+2 vs poison)"
        return None
    blows = [blow for routine in routines for blow in routine]
    if not (blows and _OF_AN_ATTACK.fullmatch(rest)):
        return None
    threat = RIDERS[rider].threat
    if any(blow.rider and RIDERS[blow.rider].threat == threat for blow in blows):  # it may say what sort that is
        return [[replace(b, rider=rider) if b.rider == threat else b for b in routine] for routine in routines]
    if any(blow.rider and RIDERS[blow.rider].condition == RIDERS[rider].condition for blow in blows):
        return routines  # as "paralysing poison" is the sting's "paralysis"
    words = {singular(word) for word in re.findall(r"[a-z]+", re.sub(r"\(.*\)", "", rest.lower()))}
    words |= {singular(word) for word in re.findall(r"\(([a-z]+)(?: only)?[,)]", rest.lower())}  # like "poison (tail)"
    natural = [blow for blow in blows if not kind_of(blow.name) and not blow.rider]
    carriers = [blow for blow in natural if not words.isdisjoint(map(singular, blow.name.split()))]
    sentences = what_it_says_of(rider, description.own)
    if not carriers and not words.isdisjoint(("all", "hit", "attack")):
        carriers = natural
    elif not carriers and "touch" in words:
        said = words_of(next((each for each in sentences if each.lower().startswith(f"{phrase.lower()}:")), ""))
        carriers = [blow for blow in natural if words_of(blow.name) & said] or natural
    elif not carriers:
        carriers = _likely_carriers(blows, natural, threat, sentences)
        if description.is_full and not _is_borne_out(carriers, blows, threat, sentences, description.own):
            return None
    in_brackets = " ".join(re.findall(r"\((.*)\)", rest))
    rider = as_its_brackets_say(rider, phrase)
    stated = read_terms(in_brackets.replace(",", ";"))[0] if rider == "paralysis" else NO_TERMS
    terms = Terms(lasts=stated.lasts, save_bonus=stated.save_bonus or _save_bonus_in([in_brackets]))
    return with_rider_on(carriers, routines, rider, terms) if carriers else None


def with_its_fangs(routines: list[list[Blow]], name: str, special: str) -> list[list[Blow]]:
    """A poisonous spider's one attack is its bite, though AD&D gives that no name."""
    limb = POISONS_WITH.get(singular(name.split()[-1].lower()))
    has_one_unnamed = [(blow.name, blow.count) for routine in routines for blow in routine] == [("attack", 1)]
    if not (limb and has_one_unnamed and _POISON_ALONE.search(special)):
        return routines
    return [[replace(routines[0][0], name=limb)]]


def is_told_of_a_blow(phrase: str, prose: str) -> bool:
    rider = find_rider(phrase, in_prose=True)[0]
    return rider is not None and any(map(BY_A_BLOW.search, what_it_says_of(rider, prose)))


def with_rider_on(
    carriers: list[Blow], routines: list[list[Blow]], rider: str, terms: Terms = NO_TERMS
) -> list[list[Blow]]:
    """It is what was "special" about them."""

    def with_it(blow: Blow) -> Blow:
        special = "" if blow.special == "special" else blow.special
        return replace(blow, rider=rider, special=special, terms=terms if blow.terms == NO_TERMS else blow.terms)

    return [[with_it(blow) if blow in carriers else blow for blow in routine] for routine in routines]


def _likely_carriers(blows: list[Blow], natural: list[Blow], threat: str, sentences: list[str]) -> list[Blow]:
    """Those that its description names; or else a sting or bite for poison, and for paralysis any that is natural."""
    said = " ".join(sentences[:2]).lower()
    clauses = sentences[0].split(";") if sentences else []
    harmless = words_of(" ".join(filter(_IS_HARMLESS.search, clauses)))
    first_clause = words_of(next((each for each in clauses if not _IS_HARMLESS.search(each)), ""))
    first_clause |= {"bite"} if "fang" in first_clause else set()
    natural = [blow for blow in natural if harmless.isdisjoint(words_of(blow.name))] if blows[1:] else natural
    if named := [blow for blow in natural if words_of(blow.name) & first_clause]:
        return named
    if re.search(r"\bonly one\b(?! (?:hit|dose|time))|\bsecond attack\b", said):  # and its name doesn't tell which
        return []
    if said and not BY_A_BLOW.search(said) and ("venom" not in said or _NOT_BY_A_BLOW.search(said)):
        return []
    is_only_its_bite = blows[1:] and re.search(r"\bbit(?:e|ten)", said) and not re.search(r"claw|touch|attacks", said)
    pair = [blow for blow in natural if blow.name == "attack" and blow.count == 2]
    if threat == "paralysis" and pair and first_clause & {"claw", "clawed"} and not first_clause & {"bite", "bitten"}:
        return pair
    if threat == "paralysis" and pair and is_only_its_bite and len(natural) == 2:
        return [blow for blow in natural if blow not in pair]
    if threat == "paralysis" and blows[1:] and first_clause & _ONE_LIMB_OF_SEVERAL:
        return []
    if threat == "paralysis" and natural == blows and not is_only_its_bite:
        return [blow for blow in blows if blow.special == "special" and not blow.damage] or blows
    # One blow with no name is the bite that its description speaks of.
    names = [said if len(blows) == 1 and blow.name == "attack" else blow.name for blow in natural]
    fanged = ([blow for blow, name in zip(natural, names, strict=True) if word in name] for word in VENOMOUS)
    return next(filter(None, fanged), []) if threat == "poison" else []


def _is_borne_out(carriers: list[Blow], blows: list[Blow], threat: str, sentences: list[str], prose: str) -> bool:
    """By a whole description. One that is silent leaves no doubt only of a lone bite's poison, or a ghoul's touch."""
    if not sentences:
        has_only_fangs = not blows[1:] and not words_of(blows[0].name).isdisjoint(VENOMOUS)
        return has_only_fangs if threat == "poison" else "ghoul" in prose.lower()
    if threat == "paralysis" and _SAVE_AGAINST_SOMETHING_ELSE.search(sentences[0]):
        return False
    said = words_of(sentences[0])
    is_another_limbs = said & {"tongue", "tentacle"} and not said & {"bite", "claw", "sting"}
    is_named = any(blow.name == "attack" or words_of(blow.name) & said for blow in carriers)
    return not (_BY_NO_HIT.search(sentences[0]) or (is_another_limbs and not is_named))


def what_it_says_of(threat: str, prose: str) -> list[str]:
    """The sentences that name it, each with the next unless that is of something else."""
    sentences = sentences_of(without_variants(prose), MOST_PROSE)
    words = RIDERS[threat].words.replace("|save or die", "")
    naming = [n for n, sentence in enumerate(sentences) if re.search(words, sentence, re.IGNORECASE)]
    naming = [n for n in naming if not re.search(r"(?i)immun|unaffected", sentences[n])]
    following = [n + 1 for n in naming if n + 1 < len(sentences) and not HEADING.match(sentences[n + 1])]
    return [sentences[n] for n in sorted({*naming, *following})]


def without_variants(prose: str) -> str:
    """Or whatever else follows the entry's end."""
    return re.split(r"\bVariants? ?:|\bCopyright Notice\b", prose)[0]


def with_fine_print(blow: Blow, prose: str) -> Blow:
    """A stat line says only "poison" or "paralysis", and leaves the rest to the text."""
    if blow.rider == "disease" and blow.terms == NO_TERMS:
        return _with_its_chance_of_disease(blow, prose)
    if blow.rider not in ("poison", "paralysis"):
        return blow
    sentences = what_it_says_of(blow.rider, prose)
    if not sentences and blow.rider == "poison":
        sentences = list(filter(_DIES_LATER.search, sentences_of(prose)))
    if not sentences:
        return blow
    sentences = _not_of_other_blows(sentences, blow)
    sentences = [_SO_LONG.sub(lambda found: in_figures(found[1]), each) for each in sentences]
    sentences = [_IF_THE_SAVE_IS_MADE.sub("", each) for each in sentences]
    rider, said = _what_poison_does(sentences) if blow.rider == "poison" else (blow.rider, " ".join(sentences))
    terms = replace(blow.terms, save_bonus=blow.terms.save_bonus or _save_bonus_in(sentences))
    if any(map(_FOR_ONE_HIT.search, sentences)):
        terms = replace(terms, first_hit=True)
    how_long = (
        "in|after|within"
        if rider == "slow poison"
        else r"for|lasts?|lasting|paraly\w+|(?:off|recovers?)(?: \w+)? (?:in|after)"
    )
    lasts = re.search(rf"(?i)\b(?:{how_long}) ({DURATION})", said)
    if lasts and RIDERS[rider].lasts and not terms.lasts and key(lasts[1]) != key(RIDERS[rider].lasts):
        terms = replace(terms, lasts=read_terms(lasts[1])[0].lasts)
    return replace(blow, rider=rider, terms=terms)


def _save_bonus_in(sentences: list[str]) -> int:
    """None, unless they have just one that is for everyone."""
    for_everyone = [each for each in sentences if not _OF_ANOTHER_SAVE.search(each)]
    bonuses = {"".join(found).replace(" ", "") for each in for_everyone for found in SAVE_BONUS.findall(each)}
    return int(bonuses.pop()) if len(bonuses) == 1 else 0


def _with_its_chance_of_disease(blow: Blow, prose: str) -> Blow:
    said = " ".join(filter(BY_A_BLOW.search, what_it_says_of("disease", prose)))
    chances = set(_CHANCE_TO_CATCH_IT.findall(said))
    return replace(blow, terms=read_terms(chances.pop())[0]) if len(chances) == 1 else blow


def _not_of_other_blows(sentences: list[str], blow: Blow) -> list[str]:
    """Its claws may have one poison, and its sting another."""
    limbs = [{word.removesuffix("er") for word in words_of(each)} & {"claw", "sting", "bite"} for each in sentences]
    with_a_save = [named for each, named in zip(sentences, limbs, strict=True) if "sav" in each]
    if {blow.name} not in with_a_save:
        return sentences
    return [each for each, named in zip(sentences, limbs, strict=True) if not named or blow.name in named]


def _what_poison_does(sentences: list[str]) -> tuple[str, str]:
    """Its rider, and the words that show it. It kills, unless something says that it does less."""
    if outcomes := _IF_THE_SAVE_FAILS.findall(" . ".join(sentences)):
        deadly = [outcome for outcome in outcomes if DEATH.search(" ".join(outcome.split()[:6]))]
    else:
        outcomes = [each for each in sentences if re.search(r"(?i)poison|venom|toxin|\bsav(?:e|ing)|^failure", each)]
        deadly = list(filter(DEATH.search, outcomes))
        outcomes = [each for each in outcomes if LESSER_HARM.search(each) or "paraly" in each.lower()]
    if deadly:
        is_slow = rf"(?i)\b(?:die|dies|death) (?:in|after|within) {DURATION}"
        slow = next((each for each in deadly if re.search(is_slow, each)), "")
        if re.search(r"(?i)damage (?:each|per|every) round until", deadly[0]):
            return "weak poison", " ".join(sentences)
        return "slow poison" if slow else "poison", slow or deadly[0]
    if outcomes:
        return "paralysing poison" if "paraly" in outcomes[0].lower() else "weak poison", " ".join(sentences)
    return "poison", ""
