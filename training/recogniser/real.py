"""Samples cut from real lines: words, parts of words, and one writer's letters spliced into new text."""

import random
import re
from collections import Counter, defaultdict
from itertools import accumulate, combinations

import numpy as np

from .align import CutLine
from .alphabet import CROSSED_OUT, bare
from .ink import Ink, Sample, trim
from .lines import LINE_HEIGHT
from .marks import mark_over
from .spoil import full_contrast
from .strokes import UNIT, draw_strokes, pen_glyph, room_in
from .warp import resize, shear

Span = tuple[CutLine, int, int]


def _side_by_side(pieces: list[Ink], gaps: list[int], lifts: list[int]) -> Ink:
    """Each piece is hung from its own row, `lifts` from a common top."""
    lefts = [0, *accumulate(max(2, piece.shape[1] + gap) for piece, gap in zip(pieces, gaps, strict=True))]
    tops = [lift - min(lifts) for lift in lifts]
    height = max(top + len(piece) for top, piece in zip(tops, pieces, strict=True))
    ink = np.zeros(
        (height, max(x + piece.shape[1] for x, piece in zip(lefts, pieces, strict=False))), np.float32
    )
    for piece, left, top in zip(pieces, lefts, tops, strict=False):
        place = ink[top : top + len(piece), left : left + piece.shape[1]]
        np.maximum(place, piece, out=place)
    return ink


def _narrow(piece: Ink) -> Ink:
    inked = np.flatnonzero(piece.max(axis=0) > 0.25)
    return piece[:, inked[0] : inked[-1] + 1] if len(inked) else piece


def _marked(piece: Ink, letter: str, size: float = 1) -> tuple[Ink, int]:
    """A plain letter's ink with the letter's mark drawn over it, and how many rows that added at the top."""
    strokes = mark_over(letter, 0, 0)
    if not strokes:
        return piece, 0
    mark = trim(draw_strokes([stroke * size for stroke in strokes], random.choice([1, 2, 2]))[0])
    top = int(np.argmax(piece.max(axis=1) > 0.25)) - random.randint(2, 7) - len(mark)
    above, beside = max(0, -top), max(0, mark.shape[1] - piece.shape[1])
    ink = np.pad(piece, ((above, 0), (beside // 2, beside - beside // 2)))
    left = random.randint(0, ink.shape[1] - mark.shape[1])
    place = ink[top + above : top + above + len(mark), left : left + mark.shape[1]]
    np.maximum(place, mark, out=place)
    return ink, above


def _ink_on_seams(cut: CutLine, start: int, end: int) -> Ink:
    return cut.line.pixels[np.arange(LINE_HEIGHT), cut.seams[[start, end]]]


def _width(span: Span) -> int:
    cut, start, end = span
    return int(cut.seams[end, LINE_HEIGHT // 2] - cut.seams[start, LINE_HEIGHT // 2])


def _stands_alone(cut: CutLine, at: int) -> bool:
    return bool(_ink_on_seams(cut, at, at + 1).max() < 110) and cut.piece(at, at + 1).sum() > 12


class Handwriting:
    def __init__(self, cuts: list[CutLine]) -> None:
        self.words: list[Span] = []
        self.crossed_out: list[Span] = []
        # By writer, then by text: runs of up to three small letters; lone capitals, digits and brackets.
        self.runs: dict[str, dict[str, list[Span]]] = defaultdict(lambda: defaultdict(list))
        self.signs: dict[str, dict[str, list[Span]]] = defaultdict(lambda: defaultdict(list))
        self.anyones: dict[str, list[Span]] = defaultdict(list)
        for cut in cuts:
            if cut.beliefs.mean() > 0.4:
                self._index(cut)
        self.writers = sorted(self.runs)
        texts = [cut.line.text[start:end] for cut, start, end in self.words]
        seen = Counter(texts)
        # Favour rare words, and the letters that English uses more than French does.
        weights = [min(len(t), 7) * seen[t] ** -0.35 * (1 + 0.4 * len(set(t) & set("wkyh"))) for t in texts]
        # No writer may count for much more than another.
        totals: dict[str, float] = defaultdict(float)
        for (cut, _, _), weight in zip(self.words, weights, strict=True):
            totals[cut.line.writer] += weight
        shares = (
            w * totals[cut.line.writer] ** -0.7 for (cut, _, _), w in zip(self.words, weights, strict=True)
        )
        self.weights = list(accumulate(shares))

    def _index(self, cut: CutLine) -> None:
        text, writer = cut.line.text, cut.line.writer
        for word in re.finditer(r"[^\W\d_]+|[0-9]+", text):
            start, end = word.span()
            if cut.beliefs[start:end].mean() > 0.3:
                self.words.append((cut, start, end))
        believed = (cut.beliefs > 0.6).tolist()
        for at, character in enumerate(text):
            if character == CROSSED_OUT:
                self.crossed_out.append((cut, at, at + 1))
            elif character.islower():
                if not cut.clean[at]:
                    continue
                for end in range(at + 1, min(at + 3, len(text)) + 1):
                    if not (text[end - 1].islower() and believed[end - 1]):
                        break
                    if cut.clean[end]:
                        self.runs[writer][text[at:end]].append((cut, at, end))
            elif believed[at] and (character.isalnum() or character in "()") and _stands_alone(cut, at):
                self.signs[writer][character].append((cut, at, at + 1))
                self.anyones[character].append((cut, at, at + 1))

    @staticmethod
    def _sample(cut: CutLine, start: int, end: int) -> Sample:
        ink = shear(cut.piece(start, end), cut.slant * random.uniform(0.3, 1.1))
        return Sample(trim(ink), cut.line.text[start:end])

    def word(self) -> Sample:
        cut, start, end = random.choices(self.words, cum_weights=self.weights)[0]
        if end - start > 7 or (end - start > 4 and random.random() < 0.35):
            # A part of a word teaches letters, not French.
            seams = [at for at in range(start, end + 1) if at in (start, end) or cut.clean[at]]
            parts = [(a, b) for a, b in combinations(seams, 2) if 3 <= b - a <= 6]
            start, end = random.choice(parts or [(start, end)])
        return self._sample(cut, start, end)

    def phrase(self) -> Sample:
        """A word with what follows it: spaces, stops and brackets as people really make them."""
        cut, start, end = random.choices(self.words, cum_weights=self.weights)[0]
        start = max(start, end - 5)
        return self._sample(
            cut, start, start + len(cut.line.text[start : end + random.randint(1, 6)].rstrip())
        )

    def scribble(self) -> Sample:
        return self._sample(*random.choice(self.crossed_out))

    def spliced_word(self, text: str) -> Sample | None:
        writer = random.choice(self.writers)
        spans, pieces, lifts, at = [], [], [], 0
        while at < len(text):
            runs = self.signs[writer] if text[at].isupper() else self.runs[writer]
            wanted = (text[at : at + 3], text[at : at + 2], text[at], bare(text[at]))
            run = next((one for one in wanted if one in runs), None)
            if not run:
                return None
            # A badly cut piece is too wide or too narrow, so take the middle one of three.
            spans.append(sorted(random.choices(runs[run], k=3), key=_width)[1])
            cut, start, end = spans[-1]
            piece = _narrow(cut.piece(start, end))
            piece, above = (piece, 0) if text.startswith(run, at) else _marked(piece, text[at], 0.8)
            pieces.append(piece)
            lifts.append(-above)
            at += len(run)
        ink = _side_by_side(pieces, self._gaps(spans), lifts)
        return Sample(trim(shear(ink, spans[0][0].slant)), text)

    @staticmethod
    def _gaps(spans: list[Span]) -> list[int]:
        """Seams curve, so pieces overlap by as much as they reach past the seam's middle."""
        gaps, loose = [], random.choice([0, 0, 0, 2, 5])
        for (cut, _, end), (following, start, _) in zip(spans, [*spans[1:], spans[-1]], strict=True):
            right, left = cut.seams[end], following.seams[start]
            overlap = int(right.max() - right[len(right) // 2] + left[len(left) // 2] - left.min())
            gaps.append(loose + random.randint(0, 1) - min(overlap, 4))
        return gaps

    def spliced_signs(self, text: str) -> Sample:
        """Capitals or a sum, from real characters where there are any and from pen forms elsewhere."""
        own = self.signs[random.choice(self.writers)] if random.random() < 0.5 else {}
        pieces, lifts, thickness = [], [], random.choice([1, 1, 1, 2])
        uneven, gap = random.uniform(0.03, 0.14), random.uniform(2, 19)
        for letter in text:
            character = bare(letter)
            found = own.get(character) or self.anyones.get(character)
            if character == " ":
                piece, top = np.zeros((1, random.randint(8, 24)), np.float32), 0.0
            elif found and random.random() < (0.85 if character.isalpha() else 0.7):
                cut, start, end = random.choice(found)
                piece = trim(shear(cut.piece(start, end), random.gauss(cut.slant * 0.5, 0.12), 14))
                height = UNIT * (1.2 if character in "()" else 1) * random.gauss(1, uneven)
                width = min(piece.shape[1] * height / len(piece) * random.uniform(0.8, 1.3), 50)
                piece, top = full_contrast(resize(piece, width, height)), -(UNIT + height) / 2
            else:
                piece, baseline = draw_strokes(pen_glyph(character, 0.05), thickness)
                piece, top = _narrow(piece), -baseline
            piece, above = _marked(piece, letter)
            pieces.append(piece)
            lifts.append(round(top - above + random.gauss(0, 16 * uneven)))
        gaps = [round(gap * random.uniform(0.3, 1.5) + UNIT * room) for room in room_in(text)]
        return Sample(_side_by_side(pieces, gaps, lifts), text)
