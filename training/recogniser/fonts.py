"""Handwriting fonts, thinned to centre lines so that any pen can redraw them."""

import io
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

from .alphabet import DIGITS, LETTERS
from .ink import Ink
from .packages import read_from_package
from .pen import Stroke

_VERSION = "5.3.0"
_SIZE = 110


@dataclass(frozen=True)
class Font:
    glyphs: dict[str, list[Stroke]]
    advances: dict[str, float]
    # Its capitals are flourishes, which nobody strings together.
    script: bool


def _fetch(name: str, cache: Path) -> bytes:
    woff = read_from_package(f"@fontsource/{name}@{_VERSION}", f"files/{name}-latin-400-normal.woff", cache)
    font = TTFont(io.BytesIO(woff))
    font.flavor = None
    font.save(plain := io.BytesIO())
    return plain.getvalue()


def centre_lines(inked: Ink) -> list[Stroke]:
    """In pixels, with y downwards."""
    skeleton = skeletonize(inked).astype(np.uint8)  # type: ignore[no-untyped-call]
    contours, _ = cv2.findContours(skeleton, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    return [np.vstack([c[::4, 0], c[:1, 0]]) for c in contours]


def _glyph(face: ImageFont.FreeTypeFont, character: str) -> list[Stroke]:
    image = Image.new("L", (3 * _SIZE, 3 * _SIZE))
    ImageDraw.Draw(image).text((_SIZE, 2 * _SIZE), character, 255, face, anchor="ls")
    return [(line - (_SIZE, 2 * _SIZE)) * (1.0, -1.0) for line in centre_lines(np.array(image) > 100)]


def load_fonts(cache: Path) -> list[Font]:
    fonts = []
    for row in Path(__file__).with_name("fonts.tsv").read_text().splitlines()[1:]:
        name, _licence, style = row.split("\t")
        face = ImageFont.truetype(io.BytesIO(_fetch(name, cache)), _SIZE)
        lines = {c: _glyph(face, c) for c in LETTERS + LETTERS.upper() + DIGITS + "ß()[]+=/*"}
        height = float(np.median([np.vstack(lines[c])[:, 1].max() for c in "EHTd"]))
        glyphs = {c: [stroke / height for stroke in strokes] for c, strokes in lines.items() if strokes}
        fonts.append(Font(glyphs, {c: face.getlength(c) / height for c in glyphs}, style == "script"))
    return fonts
