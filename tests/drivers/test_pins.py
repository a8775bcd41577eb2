"""Choosing the pin library and the GPIO chip, against a fake lgpio."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero import Device

from drivers.hal import UserError
from drivers.pi import pins

LGPIO = """
open(".lgd-nfy0", "w").close()
LABELS = {labels!r}
class error(Exception): pass
def gpiochip_open(number):
    if LABELS[number] is None: raise error("can not open gpiochip")
    return number
def gpiochip_close(handle): pass
def gpio_get_chip_info(handle): return [0, 54, f"gpiochip{{handle}}", LABELS[handle]]
"""


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def set_up(labels, module=LGPIO):
        (tmp_path / "lgpio.py").write_text(module.format(labels=labels))
        for number in labels:
            (tmp_path / f"gpiochip{number}").touch()

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(pins, "DEVICES", tmp_path)
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", SimpleNamespace(LGPIOFactory=dict))
    yield set_up
    sys.modules.pop("lgpio", None)


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2835", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "pinctrl-bcm2711"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({10: None, 11: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_header_is_found_by_its_label_on_any_pi_and_kernel(labels, header, machine):
    machine(labels)
    pins.choose_pin_factory()
    assert Device.pin_factory == {"chip": header}


def test_lgpio_needs_no_writable_working_folder(machine, tmp_path, monkeypatch):
    machine({0: "pinctrl-rp1"})
    monkeypatch.chdir(tmp_path)
    pins.choose_pin_factory()
    assert Path.cwd() == tmp_path
    assert not Path(".lgd-nfy0").exists()


@pytest.mark.parametrize("module", ["", "import _lgpio_is_missing"], ids=["stub", "missing"])
def test_an_unusable_lgpio_is_explained(module, machine):
    machine({0: "pinctrl-rp1"}, module)
    with pytest.raises(UserError, match="apt install python3-lgpio"):
        pins.choose_pin_factory()


@pytest.mark.parametrize(("allowed", "advice"), [(False, "adduser"), (True, "handheld play")])
def test_no_usable_header_is_explained(allowed, advice, machine, monkeypatch):
    machine({0: None})
    monkeypatch.setattr(pins.os, "access", lambda *_: allowed)
    with pytest.raises(UserError, match=advice):
        pins.choose_pin_factory()


def test_an_owners_choice_of_library_stands(machine, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "pigpio")
    pins.choose_pin_factory()
    assert Device.pin_factory is None
