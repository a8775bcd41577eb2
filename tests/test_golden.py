"""Every screen at every size. After a deliberate change, run with --update-golden and look."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.support.gallery import GALLERIES, contact_sheet
from tests.support.player import SIZES


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("gallery", GALLERIES)
def test_screens_look_as_they_should(gallery, size, request, tmp_path):
    sheet, boxes = contact_sheet(gallery, SIZES[size])
    path = Path(__file__).with_name("golden") / f"{gallery}-{size}.png"
    if request.config.getoption("--update-golden"):
        sheet.save(path, optimize=True)
    sheet.save(tmp_path / path.name)
    with Image.open(path) as golden:
        assert golden.size == sheet.size
        difference = ImageChops.difference(sheet, golden.convert("RGB"))
    changed = [name for name, box in boxes.items() if difference.crop(box).getbbox()]
    assert not changed, f"see {tmp_path / path.name}"
