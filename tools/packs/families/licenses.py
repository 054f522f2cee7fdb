"""Copy the licences and notices of a pack's sources."""

import re

from packs.downloads import Sources
from packs.pack import Pack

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


def hunspell_notice(sources: Sources, package: str, folder: str | None) -> str:
    if folder:
        copyright_file = libreoffice_notice(sources, package, folder)
    else:
        copyright_file = sources.read(package, DEBIAN_COPYRIGHT)
    parts = [MPL_NOTICE.format(package=package), copyright_file]
    # The Spanish affix file has no header; the others carry their makers' notices.
    if package != "hunspell-es":
        head = sources.read(package, "usr/share/hunspell/*.aff").partition("\nMAP")[0]
        parts.append("\n".join(re.findall("^#.*", head, re.MULTILINE)))
    return "\n\n".join(part.strip() for part in parts)


def tanglet_notice(sources: Sources) -> str:
    """The program is under the GPL, but each word list states its own licence."""
    folder = "usr/share/tanglet/gamedata/de"
    names = ("README", "language.ini")
    return "\n".join(sources.read("tanglet-data", f"{folder}/{n}") for n in names)


def dictionary_notice(sources: Sources, code: str) -> dict[str, str]:
    if code == "de":
        return {"german-wordlist": tanglet_notice(sources)}
    if code == "nl":
        return {"opentaal": sources.read("wdutch", DEBIAN_COPYRIGHT)}
    package, folder = {
        "es": ("hunspell-es", "es"),
        "fr": ("hunspell-fr-comprehensive", None),
        "pt": ("hunspell-pt-br", "pt_BR"),
    }[code]
    return {package: hunspell_notice(sources, package, folder)}


def write_notices(sources: Sources, pack: Pack) -> None:
    notices = dictionary_notice(sources, pack.code)
    notices["pyspellchecker"] = sources.read("pyspellchecker", "*-info/*/LICENSE")
    readme = sources.read("naughty-words", "README.md")
    licence = sources.read("naughty-words", "LICENSE")
    notices["naughty-words"] = f"{readme[readme.index('©') :].strip()}\n\n{licence}"
    if pack.code in ("es", "fr", "pt"):
        notices["cuss"] = sources.read("cuss", "license")
    if pack.code in ("de", "es"):
        notices["spacy"] = sources.read("spacy-lookups-data", "*-info/LICENSE")
    # Every pack uses these packages, whose licences are alike, to spot names.
    files = ("LICENSE.txt", "NOTICE.md", "THIRD_PARTY_LICENSES.md")
    notices["zxcvbn-ts"] = "\n\n".join(sources.read("zxcvbn-fr", f) for f in files)
    if pack.code == "nl":
        notices["zxcvbn-ts-nl"] = sources.read("zxcvbn-nl", "LICENSE.txt")

    folder = pack.folder / "licenses"
    folder.mkdir(exist_ok=True)
    for name, text in notices.items():
        (folder / f"{name}.txt").write_bytes(f"{text.rstrip()}\n".encode())
