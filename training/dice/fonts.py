"""The typefaces of the drawn dice, from Fontsource's npm packages."""

from pathlib import Path

from recogniser.packages import read_from_package

WEIGHTS = {
    (400, 500, 600, 700): (
        "archivo arimo barlow fredoka inter jost libre-baskerville libre-franklin montserrat nunito "
        "open-sans oswald roboto roboto-slab rubik source-sans-3"
    ),
    (400, 700): "arvo pt-sans tinos",
    # Their I has bars, and is easily taken for a T or a fallen H.
    (500, 600, 700): "ibm-plex-mono ibm-plex-sans noto-sans zilla-slab",
    (400,): "varela-round",
}


def fetch_fonts(folder: Path) -> list[Path]:
    files = []
    for weights, families in WEIGHTS.items():
        for family in families.split():
            for weight in weights:
                file = folder / f"{family}-latin-{weight}-normal.woff"
                if not file.exists():
                    file.write_bytes(
                        read_from_package(f"@fontsource/{family}@5.3.0", f"files/{file.name}", folder)
                    )
                files.append(file)
    return sorted(files)
