"""Holds `ink.py` and `alphabet.py` to the fixture that `npm test` holds the app and its manifest to.

It needs only NumPy. After a deliberate change, `--write` makes the fixture again.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np

from .alphabet import ALPHABET
from .ink import frame

FIXTURE = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "twins.json"


def _framed(case: dict[str, Any]) -> list[str]:
    """Ink comes as a digit a pixel, in ninths, and goes as a byte a pixel, in hexadecimal."""
    ink = np.array([[int(digit) for digit in row] for row in case["ink"]], np.float32) / 9
    framed = frame(ink, case["stretch"], case["reach"])
    return [bytes(row).hex() for row in np.rint(255 * framed).astype(np.uint8)]


def _is_close(rows: list[str], others: list[str]) -> bool:
    ours, theirs = (np.array([list(bytes.fromhex(row)) for row in picture]) for picture in (rows, others))
    return ours.shape == theirs.shape and bool(np.abs(ours - theirs).max() <= 1)


def main() -> None:
    fixture = json.loads(FIXTURE.read_text("utf8"))
    if sys.argv[1:] == ["--write"]:
        cases = [case | {"framed": _framed(case)} for case in fixture["cases"]]
        text = json.dumps({"alphabet": ALPHABET, "cases": cases}, indent=1, ensure_ascii=False)
        FIXTURE.write_text(text + "\n", "utf8")
        return
    changed = [case["name"] for case in fixture["cases"] if not _is_close(_framed(case), case["framed"])]
    if fixture["alphabet"] != ALPHABET:
        changed.append("the alphabet")
    if changed:
        raise SystemExit(f"Training no longer matches {FIXTURE.name}: {'; '.join(changed)}")


main()
