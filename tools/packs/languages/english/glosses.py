"""Cut a WordNet gloss down to one short line."""

import re

LONGEST = 100

# Places to cut a long clause.
ASIDE = (
    r"[:,]? (?:--|especially|usually|often|typically|sometimes|such as|including"
    r"|e\.g\.|i\.e\.|as in|but|so that|in order to|because|rather than)(?= )|: "
)
QUALIFIER = (
    r",? (?:that|which|who|whose|where|when|while|whereby|having|with|used|consisting"
    r"|containing|characterized|resulting|caused|found|native)(?= )"
)
JOIN = r",? (?:and|or|by|for|from|in|on|as)(?= )|, "
# Where to cut, best first, each with the fewest characters that the cut must leave.
BOUNDARIES = {ASIDE: 25, QUALIFIER: 35, JOIN: 55}
# A cut must not end on one of these words, which leave the sentence unfinished.
LOOSE_END = re.compile(
    r"\b(?:a|an|the|and|or|but|of|in|on|at|to|by|for|from|with|into|as|such|so|is|are"
    r"|was|be|been|being|has|have|having|that|which|who|it|its|not|more|most|less|than"
    r"|through|one|both|either|between|used|made|found|especially|usually|often|typically"
    r"|sometimes|\w+ly|\w\w+ed|someone|something|(?:and|or) \w+ing|consisting|resulting|occurring|serving|e\.g\.)$"
)
# "The prudence" means nothing without the clause that says which.
DEFINITE_END = re.compile(r"\bthe (?:\w+ of )?\w+$")
EDITORS_NOTE = re.compile(r"(?:primarily )?(?:temporal|spatial) sense|\([^)]*\)")


def clauses(gloss: str) -> list[str]:
    """The gloss's clauses, without its examples or anything that is markup in chat."""
    text = re.split(r'(?:[;:,(]|\be\.g\.,?) *"| "[^"]*"(?:;|$)', gloss)[0]
    text = re.sub("[*_~|]", "", text.replace("`", "'"))
    if text.count("(") > text.count(")"):
        text = text[: text.rindex("(")]
    parts = (" ".join(part.split()) for part in re.split(r";(?![^(]*\))", text))
    return [p.rstrip(" ,:") for p in parts if p and not EDITORS_NOTE.fullmatch(p)]


def cut(clause: str, longest: int = LONGEST) -> str:
    if len(clause) > longest:
        # A label at the start, such as "(law)", is worth more than an aside.
        clause = re.sub(r" \([^()]*\)", "", clause)
    if len(clause) <= longest:
        return clause
    for boundary, shortest in BOUNDARIES.items():
        for match in reversed(list(re.finditer(boundary, clause))):
            start = clause[: match.start()].rstrip(" ,:")
            if (
                shortest <= len(start) <= longest
                and start.count("(") == start.count(")")
                and not LOOSE_END.search(start)
                and not (match[0] in (" that", " which") and DEFINITE_END.search(start))
            ):
                return start
    return clause[:longest].rpartition(" ")[0].rstrip(",:") + "…"


def shorten(gloss: str) -> str:
    first, *rest = clauses(gloss) or [""]
    if rest and first.startswith("used of "):
        first, *rest = rest
    line = cut(first)
    if line == first:
        for clause in rest:
            if len(longer := f"{line}; {clause}") > LONGEST:
                break
            line = longer
    return line
