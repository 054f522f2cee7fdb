"""Read the licences of the sources that several languages use."""

import re

from packs.downloads import Sources
from packs.emoji import emoji_license

DEBIAN_COPYRIGHT = "usr/share/doc/*/copyright"
MPL_NOTICE = """\
This pack's words.txt.gz is a modified form of this dictionary: its affixes are
expanded, and words are left out, added and given levels by tools/packs. Where there
is a choice of licences, it is used under the Mozilla Public License, and it stays
under that licence. The unmodified source is the Debian package {package}.
"""


def libreoffice_notice(sources: Sources, package: str, folder: str) -> str:
    """Debian's file covers all of LibreOffice's dictionaries: keep this one's part."""
    wanted = ("Format:", f"Files: dictionaries/{folder}/*", "License: MPL-1.1+\n")
    paragraphs = sources.read(package, DEBIAN_COPYRIGHT).split("\n\n")
    return "\n\n".join(p for p in paragraphs if p.startswith(wanted))


def hunspell_notice(
    sources: Sources, package: str, folder: str = "", *, affix_header: bool = True
) -> str:
    """The package's copyright file, and the makers' notice atop its affix file."""
    if folder:
        copyright_file = libreoffice_notice(sources, package, folder)
    else:
        copyright_file = sources.read(package, DEBIAN_COPYRIGHT)
    parts = [MPL_NOTICE.format(package=package), copyright_file]
    if affix_header:
        head = sources.read(package, "usr/share/hunspell/*.aff").partition("\nMAP")[0]
        parts.append("\n".join(re.findall("^#.*", head, re.MULTILINE)))
    return "\n\n".join(part.strip() for part in parts)


def spacy_license(sources: Sources) -> str:
    return sources.read("spacy-lookups-data", "*-info/LICENSE")


def shared_licenses(sources: Sources) -> dict[str, str]:
    readme = sources.read("naughty-words", "README.md")
    licence = sources.read("naughty-words", "LICENSE")
    # The zxcvbn-ts packages that spot names have the same licence, so one copy serves.
    zxcvbn_files = ("LICENSE.txt", "NOTICE.md", "THIRD_PARTY_LICENSES.md")
    return {
        "emojibase": emoji_license(sources),
        "pyspellchecker": sources.read("pyspellchecker", "*-info/*/LICENSE"),
        "naughty-words": f"{readme[readme.index('©') :].strip()}\n\n{licence}",
        "zxcvbn-ts": "\n\n".join(sources.read("zxcvbn-fr", f) for f in zxcvbn_files),
    }
