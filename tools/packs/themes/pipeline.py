"""The steps that build a pack's themes, once its words are built."""

import re

from packs import files
from packs.corrections import Corrections
from packs.downloads import Sources
from packs.pack import Pack
from packs.themes.entries import Decency, is_well_formed
from packs.themes.lists import Fixes, read_fixes
from packs.themes.names import Names, cldr_license, read_names


def is_offered(entry: str, phrases: set[str]) -> bool:
    """Capitals are ignored, because the keywords are careless with them."""
    whole_words = re.compile(rf"\b{re.escape(entry)}\b", re.IGNORECASE)
    return any(map(whole_words.search, phrases))


def correct(
    pack: Pack, corrections: Corrections, theme: str, names: Names, fixes: Fixes
) -> list[str]:
    """A theme's entries in order. A stale correction stops the build."""
    dropped, picked = fixes[theme, "drop"], fixes[theme, "pick"]
    entries = (names.usual - dropped) | picked | fixes[theme, "add"]
    by_fold = {pack.fold(entry): entry for entry in sorted(entries)}
    problems = {
        "nothing to drop": dropped - names.usual,
        "not in the source": {e for e in picked if not is_offered(e, names.others)},
        "not an entry": {e for e in entries if not is_well_formed(pack, e)},
        "the same as another once folded": entries - set(by_fold.values()),
    }
    for problem, culprits in problems.items():
        if culprits:
            raise corrections.error("themes", f"{theme}: {problem}", culprits)
    return [by_fold[key] for key in sorted(by_fold)]


def build_themes(
    pack: Pack,
    sources: Sources,
    corrections: Corrections,
    members: dict[str, list[str]],
) -> str:
    """Write a pack's themes and their licence, and return a summary of them."""
    fixes, decency = read_fixes(corrections, list(members)), Decency(pack)
    themes = {}
    for theme, chosen in members.items():
        names = read_names(sources, pack.code, theme, chosen)
        entries = correct(pack, corrections, theme, names, fixes)
        themes[theme] = list(filter(decency.allows, entries))

    (pack.folder / "themes").mkdir(exist_ok=True)
    for theme, entries in themes.items():
        files.write_lines(pack.folder / "themes" / f"{theme}.txt", entries)
    files.write_licenses(pack.folder, {"cldr": cldr_license(sources)})
    return f"{pack.code}: " + ", ".join(f"{len(themes[t])} {t}" for t in themes)
