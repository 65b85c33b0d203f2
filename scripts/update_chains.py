"""Write the table of chains from the npm package name-suggestion-index.

It needs `npm`. To update, change VERSION and the archive's SHA512.
"""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator
import hashlib
import json
from pathlib import Path
import re
import subprocess
import tarfile
from tempfile import TemporaryDirectory
from typing import Any

PACKAGE = "name-suggestion-index"
VERSION = "9.0.20261121"
SHA512 = "Bn17m+wo3JC3K3x/nq7y1stgc28BjWOl3OUDi1o3nOEF/xiD+/dIxn6elunBlzU80utU+5ma/PVkB7iGHFUMMw=="  # noqa: E501
FOLDER = Path(__file__).parents[1] / "custom_components/aide/catalog/businesses/data"
HEADER = f"""\
# From {PACKAGE} {VERSION}, under the licence in chains.LICENSE.txt.
# Written by scripts/update_chains.py. Each line is countries|name|other spellings,
# and * is anywhere. Brands under [none] are there so as not to be mistaken for others.
"""
# Where a brand has several of these, the first is what it mainly is.
KINDS = {
    "grocery": "shop/supermarket shop/greengrocer shop/butcher shop/health_food"
    " shop/frozen_food shop/wholesale",
    "pharmacy": "amenity/pharmacy shop/chemist",
    "hardware": "shop/doityourself shop/hardware shop/trade shop/paint",
    "daycare": "amenity/childcare amenity/kindergarten",
    "medical": "amenity/doctors amenity/dentist amenity/clinic amenity/hospital"
    " healthcare/laboratory healthcare/sample_collection shop/optician",
    "restaurant": "amenity/restaurant amenity/fast_food amenity/cafe",
    "convenience": "shop/convenience",
    "fuel": "amenity/fuel",
}
CATEGORY = {kind: name for name, kinds in KINDS.items() for kind in kinds.split()}
OTHER = re.compile(r"(shop|tourism|leisure)/.*|amenity/(bank|cinema|veterinary|car_.*)")
# Regions that the index names by number or by a map of its own.
EUROPE = "at be ch cz de dk es fi fr gb hu ie it lu nl no pl pt ro se sk"
REGIONS = {"001": "*", "150": EUROPE, "eu": EUROPE, "aldi-sued.geojson": "de"}
REGIONS |= {"uk": "gb", "fx": "fr", "conus": "us"}
# South, north, west and east, for brands that are placed by a circle.
BOXES = {
    "us": (24, 49, -125, -66),
    "gb": (50, 59, -6, 2),
    "de": (47.5, 55, 6, 15),
    "es": (36, 43.8, -9, 3.4),
}
LATIN = re.compile(r"[ -{\xa0-\u024f\u2019]{2,}")


def download(folder: Path) -> tuple[dict[str, Any], str]:
    """Return the package's index and its licence."""
    command = ["npm", "pack", "--silent", "--ignore-scripts", f"{PACKAGE}@{VERSION}"]
    subprocess.run(command, cwd=folder, check=True)  # noqa: S603
    (archive,) = folder.glob("*.tgz")
    if b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != SHA512:
        raise SystemExit(f"{archive.name} is not the pinned package")
    names = "package/dist/json/nsi.min.json", "package/LICENSE.md"
    with tarfile.open(archive) as package:
        package.extractall(folder, map(package.getmember, names), filter="data")
    index, licence = ((folder / name).read_text("utf-8") for name in names)
    return json.loads(index)["nsi"], licence


def countries(item: dict[str, Any]) -> Iterator[str]:
    """Yield the countries that a brand trades in."""
    for area in item["locationSet"].get("include", ()):
        if isinstance(area, list):
            for code, (south, north, west, east) in BOXES.items():
                if south <= area[1] <= north and west <= area[0] <= east:
                    yield code
        elif area in REGIONS:
            yield from REGIONS[area].split()
        elif re.fullmatch(r"[a-z]{2}([-.].*)?", area):
            yield area[:2]


def names(item: dict[str, Any]) -> list[str]:
    """Return a brand's spellings in Latin letters, the usual one first."""
    tags = item["tags"]
    found = [tags.get("name") or tags.get("brand", "")]
    found += [tags.get(key, "") for key in ("name:en", "name:fr", "name:nl")]
    found += tags.get("alt_name", "").split(";")
    found = [name for name in found if LATIN.fullmatch(name)]
    if found:
        # One word alone is too often a former name or an everyday word.
        others = [tags.get("official_name", ""), *item.get("matchNames", ())]
        found += [name for name in others if " " in name and LATIN.fullmatch(name)]
    return list(dict.fromkeys(found))


def main() -> None:
    """Replace the table and its licence."""
    with TemporaryDirectory() as folder:
        index, licence = download(Path(folder))
    groups: dict[str, set[str]] = defaultdict(set)
    for path, entry in index.items():
        tree, _, kind = path.partition("/")
        if tree != "brands" or not (kind in CATEGORY or OTHER.fullmatch(kind)):
            continue
        for item in entry["items"]:
            where, called = sorted(set(countries(item))), names(item)
            if where and called:
                line = [" ".join(where), *called[: None if kind in CATEGORY else 1]]
                groups[CATEGORY.get(kind, "none")].add("|".join(line))
    with (FOLDER / "chains.txt").open("w", encoding="utf-8", newline="\n") as file:
        file.write(HEADER)
        for group in (*KINDS, "none"):
            file.write("\n".join([f"[{group}]", *sorted(groups[group]), ""]))
    notice = f"chains.txt is derived from {PACKAGE} {VERSION}.\n\n{licence}"
    (FOLDER / "chains.LICENSE.txt").write_text(notice, "utf-8", newline="\n")
    print(f"Wrote {sum(map(len, groups.values()))} brands")


if __name__ == "__main__":
    main()
