"""The languages whose packs can be built, by code."""

from packs.language import Language
from packs.languages.dutch import Dutch
from packs.languages.english.language import English
from packs.languages.french import French
from packs.languages.german import German
from packs.languages.portuguese.language import Portuguese
from packs.languages.spanish import Spanish

LANGUAGES: dict[str, type[Language]] = {
    "en": English,
    "es": Spanish,
    "fr": French,
    "de": German,
    "pt": Portuguese,
    "nl": Dutch,
}
