"""The network's classes. `src/main/reader/recognise/alphabet.ts` lists the same ones."""

import re
import unicodedata

TICK = "✓"
CROSSED_OUT = "#"
OTHER = "?"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
DIGITS = "0123456789"
# Class 0 is CTC's blank. Case is folded, and x is also the multiplication cross.
ALPHABET = "_" + LETTERS + DIGITS + " +-/÷:=()[]*·,;.'" + TICK + CROSSED_OUT + OTHER

_SAME = str.maketrans(
    {"\u2019": "'", "\u2018": "'", "\u00d7": "x", "œ": "oe", "æ": "ae", "_": OTHER, "#": OTHER}
)


def fold(text: str) -> str:
    """Spell a transcription in the alphabet, keeping capitals."""
    plain = unicodedata.normalize("NFD", text.translate(_SAME))
    plain = re.sub(r">[^<]*<", CROSSED_OUT, re.sub("[\u0300-\u036f]", "", plain))
    return "".join(c if c.lower() in ALPHABET else OTHER for c in " ".join(plain.split()))


def encode(text: str) -> list[int]:
    return [ALPHABET.index(c) for c in text.lower()]


def decode(classes: list[int]) -> str:
    """Collapse a path of frames into its text."""
    return "".join(
        ALPHABET[c] for c, before in zip(classes, [0, *classes], strict=False) if c and c != before
    )
