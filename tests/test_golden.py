"""Every screen at every size. After a deliberate change, run with --update-golden and look."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.support.gallery import GALLERIES, visit
from tests.support.player import SIZES

COLUMNS, GUTTER = 4, 4


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("gallery", GALLERIES)
def test_screens_look_as_they_should(gallery, size, request, tmp_path):
    geometry = SIZES[size]
    width, height = geometry.width + GUTTER, geometry.height + GUTTER
    rows = -(-len(GALLERIES[gallery]) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * width, rows * height), "grey")
    boxes = {}
    for index, (name, player) in enumerate(visit(gallery, geometry)):
        x, y = index % COLUMNS * width, index // COLUMNS * height
        boxes[name] = x, y, x + width, y + height
        sheet.paste(player.frames[-1].image(), (x + GUTTER // 2, y + GUTTER // 2))

    path = Path(__file__).with_name("golden") / f"{gallery}-{size}.png"
    if request.config.getoption("--update-golden"):
        sheet.save(path, optimize=True)
    sheet.save(tmp_path / path.name)
    with Image.open(path) as golden:
        assert golden.size == sheet.size
        difference = ImageChops.difference(sheet, golden.convert("RGB"))
    changed = [name for name, box in boxes.items() if difference.crop(box).getbbox()]
    assert not changed, f"see {tmp_path / path.name}"
