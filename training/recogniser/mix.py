"""The mix of samples that the recogniser learns from."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from .alphabet import CROSSED_OUT, TICK, capitals
from .digits import Digits
from .fonts import Font
from .ink import Sample
from .real import Handwriting
from .spoil import cross_out, spoil
from .strokes import write
from .texts import decorate, draw_mark, draw_sum, draw_word


@dataclass(frozen=True)
class SumShares:
    """How many samples are sums in pen forms, and how many in MNIST's digits."""

    written: float
    mnist: float


EVEN_SUMS = SumShares(6, 5)
# MNIST's writers are American, so the last stage leans on pen forms, which have the flagged 1 and curled 9.
PEN_SUMS = SumShares(14, 3)


def label_of(text: str) -> str:
    return text.replace("×", "x").replace("•", "·")


class Mix:
    def __init__(
        self,
        real: Handwriting | None,
        children: Handwriting | None,
        fonts: list[Font],
        digits: Digits | None,
        words: list[str],
        sums: SumShares,
    ) -> None:
        self.fonts, self.words = fonts, words
        self.shares: dict[Callable[[], Sample], float] = {
            self._written_word: 15,
            self._written_capitals: 4,
            self._written_sum: sums.written if digits else sums.written + sums.mnist,
            self._mark: 1,
            self._crossed_out: 1.5,
        }
        if digits:
            self.shares[lambda: self._sum_of_real_digits(digits)] = sums.mnist
        if real:
            self.shares |= {
                real.word: 32,
                real.phrase: 2,
                lambda: self._spliced_word(real): 16,
                lambda: real.spliced_signs(decorate(capitals(draw_word(words)))): 7,
                lambda: real.spliced_signs(draw_sum()): 7,
                lambda: Sample(cross_out(real.word().ink), CROSSED_OUT): 1,
            }
            if real.crossed_out:
                self.shares[real.scribble] = 0.15
        if children:
            self.shares |= {children.word: 15, lambda: self._spliced_word(children): 5}

    def _word(self) -> str:
        word = draw_word(self.words)
        return capitals(word[:1]) + word[1:] if random.random() < 0.15 else word

    def _write(self, text: str, font_share: float) -> Sample:
        return Sample(write(text, self.fonts, font_share), text)

    def _written_word(self) -> Sample:
        text = self._word() if random.random() < 0.96 else f"{self._word()} {self._word()}"
        return self._write(decorate(text), 0.25)

    def _written_capitals(self) -> Sample:
        lapses = random.choice([0, 0, 0, 0.25])
        word = "".join(c if random.random() < lapses else capitals(c) for c in draw_word(self.words))
        return self._write(decorate(word), 0.4)

    def _written_sum(self) -> Sample:
        return self._write(decorate(draw_sum()), 0.15)

    @staticmethod
    def _sum_of_real_digits(digits: Digits) -> Sample:
        text = decorate(draw_sum())
        return Sample(write(text, [], 0, digits), text)

    def _mark(self) -> Sample:
        return self._write(TICK if random.random() < 0.2 else draw_mark(), 0.2)

    def _crossed_out(self) -> Sample:
        sample = random.choice([self._written_word, self._written_capitals, self._written_sum])()
        return Sample(cross_out(sample.ink), CROSSED_OUT)

    def _spliced_word(self, real: Handwriting) -> Sample:
        text = self._word()
        return next(filter(None, (real.spliced_word(text) for _ in range(6))), None) or self._write(text, 0)

    def draw(self) -> Sample:
        sample = random.choices(list(self.shares), list(self.shares.values()))[0]()
        return Sample(spoil(sample.ink), label_of(sample.text))
