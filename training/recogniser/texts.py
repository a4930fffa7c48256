"""What is written. Sums are seldom true and many words misspelt, so the model learns to correct nothing."""

import json
import random
import re
from pathlib import Path

from .alphabet import DIGITS, LETTERS, TICK


def load_words(wordlists: Path) -> list[str]:
    """SCOWL's commoner words, with the short ones that Boggle players find repeated."""
    words = [
        word
        for size in (10, 10, 10, 20, 20, 35, 40, 50)
        for word in json.loads((wordlists / f"english-words-{size}.json").read_text("utf8"))
        if len(word) > 1 and word.isascii() and word.isalpha() and word.islower()
    ]
    repeats = {2: 20, 3: 30, 4: 16, 5: 6, 6: 2, 7: 1, 8: 1}
    return [word for i, word in enumerate(words) for _ in range(repeats.get(len(word), int(i % 6 == 0)))]


_MARKINGS = {"a": "ääá", "o": "ööó", "u": "üüú", "e": "é", "n": "ñ", "s": "ßs"}


def draw_word(words: list[str]) -> str:
    """Marks fall anywhere, so that the network tells them by the ink and not by the word."""
    letters = list(_draw_spelling(words))
    places = [at for at, letter in enumerate(letters) if letter in _MARKINGS]
    if places and random.random() < 0.2:
        for at in set(random.choices(places, k=random.choice([1, 1, 1, 2]))):
            letters[at] = random.choice(_MARKINGS[letters[at]]) if at or letters[at] != "s" else "s"
    return "".join(letters)


def _draw_spelling(words: list[str]) -> str:
    word, chance = random.choice(words), random.random()
    if chance < 0.12:
        return "".join(random.choices(LETTERS, k=random.randint(1, 6)))
    if chance < 0.3:
        at = random.randrange(len(word))
        return word[:at] + random.choice(["", word[at] * 2, *random.sample(LETTERS, 3)]) + word[at + 1 :]
    return word


def misspell(word: str) -> str:
    """As children do. It may give the word back, or another word."""
    at, chance = random.randrange(1, len(word)), random.random()
    before, letter, after = word[:at], word[at], word[at + 1 :]
    single = re.sub(r"(.)\1", r"\1", word, count=1)
    if single != word and chance < 0.6:
        return single
    if chance < 0.35:
        return before + after
    if chance < 0.5:
        return before + letter + letter + after
    if chance < 0.6:
        return before + after[:1] + letter + after[1:]
    if chance < 0.7:
        return before + letter + random.choice("eeaiouhk") + after
    sounds_alike = next((group for group in ("aeiouy", "ck", "sz", "dt", "fv") if letter in group), LETTERS)
    return before + random.choice(sounds_alike) + after


def _number() -> str:
    if random.random() < 0.06:
        # Two like digits are easily read as one.
        return 2 * random.choice("111" + DIGITS)
    return "".join(random.choices(DIGITS, k=random.choices([1, 2, 3], [5, 6, 1])[0]))


def _expression(dice: int, signs: str, outer: bool = True) -> str:
    if dice == 1:
        return random.choice(DIGITS) if random.random() < 0.88 else _number()
    split = random.randint(1, dice - 1)
    left, right = _expression(split, signs, False), _expression(dice - split, signs, False)
    sign = "" if right[0] in "([" and random.random() < 0.12 else random.choice(signs)
    brackets = "" if outer or random.random() < 0.45 else "[]" if random.random() < 0.1 else "()"
    return brackets[:1] + left + sign + right + brackets[1:]


def draw_sum() -> str:
    signs = "+++--" + 2 * random.choice("××××*·") + 2 * random.choice("//÷÷:")
    text, chance = _expression(random.choice([2, 2, 3, 3, 3, 4]), signs), random.random()
    if chance < 0.65:
        return f"{text}={_number()}"
    if chance < 0.73:
        return f"{_number()}={text}"
    if chance < 0.83:
        return f"{_expression(2, signs)}={_number()}{random.choice(',,;')}{_expression(2, signs)}"
    if chance < 0.9:
        return "".join(random.choices(DIGITS + signs + "()=", k=random.randint(2, 7)))
    return text


def draw_mark() -> str:
    number = str(random.randint(1, random.choice([9, 30])))
    return random.choice([f"{number}.", f"{number}.", f"{number})", f"({number})", number, "-", "•", "*"])


def decorate(text: str) -> str:
    """Now and then, add what people put around an entry."""
    chance = random.random()
    if chance < 0.05:
        return f"{draw_mark()} {text}"
    if chance < 0.07:
        return f"{text} {TICK}"
    if chance < 0.085:
        return text + random.choice(",.")
    return text
