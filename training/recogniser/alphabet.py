"""The network's classes. The app takes them from the manifest, which `export.py` writes."""

import re
import unicodedata

TICK = "✓"
CROSSED_OUT = "#"
OTHER = "?"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
# The last four stand for their vowel under any other accent, since no die tells é from è.
MARKED = "äöüßñáéóú"
DIGITS = "0123456789"
# Class 0 is CTC's blank. Case is folded, and x is also the multiplication cross.
ALPHABET = "_" + LETTERS + MARKED + DIGITS + " +-/÷:=()[]*·,;.'" + TICK + CROSSED_OUT + OTHER

_SAME = str.maketrans(
    {"\u2019": "'", "\u2018": "'", "\u00d7": "x", "œ": "oe", "æ": "ae", "_": OTHER, "#": OTHER}
)


def bare(character: str) -> str:
    return unicodedata.normalize("NFD", character)[0]


def capitals(text: str) -> str:
    """`str.upper` would make two letters of ß."""
    return text.replace("ß", "ẞ").upper()


def _class_of(character: str) -> str:
    accented = unicodedata.normalize("NFC", bare(character) + "\u0301")
    return next((c for c in (character, accented, bare(character)) if _is_class(c)), OTHER)


def _is_class(character: str) -> bool:
    return len(character.lower()) == 1 and character.lower() in ALPHABET


def fold(text: str) -> str:
    """Spell a transcription in the alphabet, keeping capitals."""
    plain = re.sub(r">[^<]*<", CROSSED_OUT, unicodedata.normalize("NFC", text.translate(_SAME)))
    return "".join(map(_class_of, " ".join(plain.split())))


def encode(text: str) -> list[int]:
    return [ALPHABET.index(c) for c in text.lower()]


def decode(classes: list[int]) -> str:
    """Collapse a path of frames into its text."""
    return "".join(
        ALPHABET[c] for c, before in zip(classes, [0, *classes], strict=False) if c and c != before
    )
