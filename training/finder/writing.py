"""Lays writing out as players do, and keeps the truth about it."""

from dataclasses import dataclass

import cv2
import numpy as np

from .sprite import Plane, Random, Sprite, log_uniform, pick, stroke
from .typeset import Typeface, draw_die


@dataclass(frozen=True)
class Stock:
    """Everything that can be written, by kind."""

    real: list[Sprite]
    children: list[Sprite]
    words: list[Sprite]
    capitals: list[Sprite]
    sums: list[Sprite]
    spaced_sums: list[list[Sprite]]
    marks: list[Sprite]
    childish: list[Sprite]
    typefaces: list[Typeface]
    dice: list[Typeface]


class Writing:
    def __init__(self, random: Random, side: int) -> None:
        self.random, self.side = random, side
        self.ink, self.pressure, self.doodles, self.core, self.struck, self.mark, self.printed = (
            np.zeros((side, side), np.uint8) for _ in range(7)
        )
        # Where print runs at right angles to the rest.
        self.sideways = np.zeros((side, side), np.uint8)
        # Where a lone digit or dash of a sum looks just like a list mark, so neither answer is wrong.
        self.lone = np.zeros((side, side), np.uint8)
        self.shade = np.ones((side, side), np.float32)
        self.by_child = random.random() < 0.25
        common = random.random() < 0.75
        self.body = log_uniform(random, 6, 22) if common else log_uniform(random, 4.5, 56)
        self.pitch = self.body * log_uniform(random, 1.55, 4.2)
        if self.by_child:
            self.body = log_uniform(random, 9, 40)
            self.pitch = self.body * log_uniform(random, 1.6, 3.4)
        self.first_row = random.uniform(0, self.pitch)
        self.rows = np.arange(self.first_row, side, self.pitch)
        if random.random() < 0.06:
            # A close-up, with one line in it.
            self.rows = self.rows[len(self.rows) // 2 :][:1]
        self.slant = random.normal(0, 0.15)
        self.stretch = log_uniform(random, 0.75, 1.3)
        self.bold = pick(random, [0.0] * 9 + [0.1, 0.15, 0.25])
        self.uneven = random.uniform(0, 0.6) ** 2 * 1.6
        self.box_rate = pick(random, [0.0] * 9 + [0.3, 1])
        self.strike_rate = pick(random, [0.0, 0.06, 0.12, 0.25])

    def fill(self, stock: Stock) -> None:
        random = self.random
        kinds = [stock.real] * 8 + [stock.words] * 2 + [stock.capitals] * 4 + [stock.sums] * 3
        kinds += [stock.childish, stock.children] * (10 if self.by_child else 1)
        sprites = pick(random, [kind for kind in kinds if kind])
        taken = self.add_print(stock)
        if stock.spaced_sums and random.random() < 0.1:
            self.spread_sums(stock.spaced_sums, taken)
            return
        running = sprites is not stock.sums and random.random() < 0.4
        marked, sparse = random.random() < 0.3, pick(random, [0.0, 0.0, 0.15, 0.6])
        space = self.body * random.uniform(0.9, 2.0) * (1.2 if sprites is stock.capitals else 1)
        column = self.body * random.uniform(7, 18)
        left = random.uniform(-column, self.side * 0.25)
        for y in self.rows:
            if taken[0] - 1.2 * self.body < y < taken[1] + 1.2 * self.body:
                continue
            x = left + random.normal(0, 0.4) * self.body
            while x < self.side:
                if random.random() >= sparse:
                    if marked and (not running or random.random() < 0.25):
                        x = self.put(pick(random, stock.marks), x, y, is_mark=True)
                        x += self.body * random.uniform(0.45, 1.6)
                    x = self.put(pick(random, sprites), x, y)
                elif random.random() < self.box_rate:
                    width = self.body * pick(random, [0.3, 0.8, 3])
                    self.put_box(x, y, width)
                    x += width + self.body
                x += space * random.uniform(0.7, 1.4)
                if not running or random.random() < 0.1:
                    x = left + np.ceil((x + self.body - left) / column) * column
                    x += random.normal(0, 0.4) * self.body

    def spread_sums(self, sums: list[list[Sprite]], taken: tuple[float, float]) -> None:
        """Each sign is marked by itself: the layout says whether a gap is in a sum or between two."""
        random = self.random
        room, sparse = self.body * random.uniform(1.4, 3), pick(random, [0.0, 0.3, 0.6])
        self.strike_rate = 0
        self.lone[:] = 255
        for y in self.rows:
            if random.random() < sparse or taken[0] - 1.2 * self.body < y < taken[1] + 1.2 * self.body:
                continue
            x = random.uniform(-0.3, 0.3) * self.side
            for sprite in pick(random, sums):
                x = self.put(sprite, x, y) + room * random.uniform(0.7, 1.3)

    def add_sideways_print(self, stock: Stock) -> None:
        """A worksheet's credit or title, running up a clear margin."""
        random, turned = self.random, Writing(self.random, self.side)
        words, body = pick(random, stock.typefaces), log_uniform(random, 4, 16)
        x, y = random.uniform(0, 0.4) * self.side, random.uniform(0.15, 0.3) * self.side
        while x < self.side:
            x = turned.put_print(pick(random, words), x, y, body) + 0.65 * body
        turned.sideways[: round(y + 2 * body)] = 255
        turns = pick(random, [1, 3])
        margin = np.rot90(turned.sideways, turns) > 0
        for own, other in zip(self.planes(), turned.planes(), strict=True):
            own[margin] = np.rot90(other, turns)[margin]
        self.shade[margin] = 1

    def planes(self) -> list[Plane]:
        return [self.ink, self.pressure, self.doodles, *self.truth()]

    def truth(self) -> list[Plane]:
        return [self.core, self.struck, self.mark, self.printed, self.sideways, self.lone]

    def put_box(self, x: float, y: float, width: float) -> None:
        """A worksheet's box, round an answer or waiting for one."""
        across, down = self.body * self.random.uniform(0.3, 1), min(self.pitch / 2, self.body * 1.4)
        left, right, top, bottom = x - across, x + width + across, y - down, y + down
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        stroke(self.doodles, corners, self.body * self.random.uniform(0.04, 0.13))

    def add_print(self, stock: Stock) -> tuple[float, float]:
        """Sometimes fills a band of the page with print or dice. Returns its top and bottom."""
        random, kind = self.random, self.random.random()
        if kind > 0.25 or not stock.typefaces:
            return -np.inf, -np.inf
        top = random.uniform(0, 0.6) * self.side
        bottom = top + random.uniform(0.15, 0.7) * self.side
        if kind < 0.05:
            return top, self.put_dice(pick(random, stock.dice), top)
        words, body = pick(random, stock.typefaces), log_uniform(random, 4, 22)
        is_list = random.random() < 0.35
        for y in np.arange(top + body, bottom, body * random.uniform(2, 4)):
            x = random.uniform(0, 0.3) * self.side
            while x < self.side:
                x = self.put_print(pick(random, words), x, y, body)
                x += body * (random.uniform(3, 9) if is_list else random.uniform(0.55, 0.75))
        return top, bottom + body

    def put_dice(self, faces: Typeface, top: float) -> float:
        random = self.random
        side, count = log_uniform(random, 16, 64), int(random.integers(4, 7))
        left, tray = random.uniform(0, 0.4) * self.side, random.uniform(0.08, 0.75)
        body = side * random.uniform(0.35, 0.55)
        for row, column in np.ndindex(count, count):
            x, y, face = left + (column + 0.5) * side, top + (row + 0.5) * side, pick(random, faces)
            draw_die(random, self.shade, x, y, side, tray)
            self.put_print(face, x - face.ink.shape[1] * body / face.body / 2, y, body)
        return top + count * side

    def put_print(self, sprite: Sprite, x: float, y: float, body: float) -> float:
        scale = body / sprite.body
        ink = cv2.resize(sprite.ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        move = np.array([[1, 0, x], [0, 1, y - sprite.middle * scale]])
        placed = cv2.warpAffine(ink, move, self.ink.shape)
        for plane in (self.ink, self.pressure):
            np.maximum(plane, placed, out=plane)
        end = x + ink.shape[1]
        bands = ((self.core, 0.12 * body, max(1.3, 0.26 * body)), (self.printed, -2, 0.6 * body))
        for plane, inset, half in bands:
            corners = (round(x + inset), round(y - half)), (round(end - inset) - 1, round(y + half))
            cv2.rectangle(plane, *corners, (255,), -1)
        return float(end)

    def put(self, sprite: Sprite, x: float, y: float, is_mark: bool = False) -> float:
        """Writes with the middle on row y, and returns where the writing ends."""
        random = self.random
        spread = 1.4 if self.by_child else 1.25
        body = self.body * log_uniform(random, 1 / spread, spread)
        scale = body / sprite.body
        nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (1 + round(self.bold * sprite.body),) * 2)
        ink = cv2.dilate(sprite.ink, nib)
        height, width = max(2, round(ink.shape[0] * scale)), ink.shape[1] * scale * self.stretch
        if x + width < 0:
            return float(x + width)
        ink = cv2.resize(ink, (max(2, round(width)), height), interpolation=cv2.INTER_AREA)
        ink = cv2.convertScaleAbs(ink, alpha=255 / max(60, int(ink.max())))
        wander = 1.7 if self.by_child else 1
        y += random.normal(0, 0.1 * wander) * body
        rise, middle = random.normal(0, 0.03 * wander), sprite.middle * scale
        top, left = max(0, int(y - height - body)), max(0, int(x - 2 * body))
        area = np.s_[top : max(0, int(y + height + body)), left : int(x + width + 2 * body)]
        if self.ink[area].size == 0:
            return float(x + width)
        shift = (x - left + self.slant * middle, y - top - middle - rise * width / 2)
        move = np.array([[1, -self.slant, shift[0]], [rise, 1, shift[1]]])
        placed = cv2.warpAffine(ink, move, self.ink[area].shape[::-1])

        def band(inset: float, half: float) -> Plane:
            # A lone 1 or dot is given some width, or it would not show at half size.
            least = max(1.5, 0.2 * body)
            ends = [(min(inset, width / 2 - least), -1), (max(width - inset, width / 2 + least), 1)]
            corners = [
                (x + along, y + rise * (along - width / 2) + side * way * half)
                for along, way in ends
                for side in (-1, 1)
            ]
            return (np.array(corners) * 16).astype(np.int32)

        cv2.fillConvexPoly(self.core, band(0.12 * body, max(1.3, 0.26 * body)), (255,), 8, 4)
        if is_mark:
            cv2.fillConvexPoly(self.mark, band(-2, 0.6 * body), (255,), 8, 4)
        elif random.random() < self.strike_rate:
            self.cross_out(placed, x - left, y - top, width, body)
            cv2.fillConvexPoly(self.struck, band(-2, 0.6 * body), (255,), 8, 4)
        elif random.random() < self.box_rate:
            self.put_box(x, y, width)
        elif random.random() < 0.04:
            ends = np.array([(x, y + body), (x + width, y + body)])
            stroke(self.doodles, ends + random.normal(0, 0.1 * body, (2, 2)), body / 10)
        np.maximum(self.ink[area], placed, out=self.ink[area])
        pressed = cv2.convertScaleAbs(placed, alpha=1 - self.uneven * random.random())
        np.maximum(self.pressure[area], pressed, out=self.pressure[area])
        return float(x + width)

    def cross_out(self, ink: Plane, x: float, y: float, width: float, body: float) -> None:
        random, kind = self.random, self.random.random()
        along = np.linspace(0, 1, 90)
        xs = x - random.uniform(0, 0.5) * body + along * (width + random.uniform(0.1, 0.9) * body)
        turns = along * width / body * random.uniform(4, 11)
        if kind < 0.6:
            count = pick(random, [1, 1, 1, 2, 2, 3, 5])
            paths = [
                (xs, y + body * np.polyval(random.normal(0, [0.3, 0.35, 0.13]), along - 0.5))
                for _ in range(count)
            ]
        elif kind < 0.72:
            ways = pick(random, [[-1], [-1, 1]])
            paths = [(xs, y + way * body * random.uniform(1, 1.8) * (along - 0.5)) for way in ways]
        else:
            loops = xs + body * random.uniform(0, 0.5) * np.cos(turns + random.uniform(0, 2))
            paths = [(loops, y + body * random.uniform(0.25, 0.7) * np.sin(turns))]
        pen = body * random.uniform(0.06, 0.14) * (1.6 if self.bold else 1)
        for path in paths:
            stroke(ink, np.stack(path, axis=1), pen)
