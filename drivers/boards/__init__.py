"""Board files: which panel a board has and how it is wired. docs/boards.md has the format."""

import reprlib
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from drivers.hal import Button, Geometry, UserError

FOLDER = Path(__file__).parent
GEOMETRIES = {
    "ssd1306": [Geometry(128, 64, colour=False)],
    "sh1106": [Geometry(128, 64, colour=False)],
    "st7735": [Geometry(128, 128, colour=True)],
    "st7789": [Geometry(240, 240, colour=True), Geometry(320, 240, colour=True)],
}
PINS = range(28)

T = TypeVar("T")


class Spi(NamedTuple):
    mhz: int
    mode: int
    dc: int
    reset: int

    @property
    def device(self) -> str:
        return "/dev/spidev0.0"


class I2c(NamedTuple):
    port: int
    address: int

    @property
    def device(self) -> str:
        return f"/dev/i2c-{self.port}"


class Panel(NamedTuple):
    controller: str
    geometry: Geometry
    rotate: int
    bgr: bool
    invert: bool
    offset: tuple[int, int]
    backlight: int | None


class LowBattery(NamedTuple):
    pin: int
    active_high: bool


class Board(NamedTuple):
    name: str
    description: str
    panel: Panel
    bus: Spi | I2c
    buttons: dict[Button, tuple[int, ...]]
    buzzer: int | None
    low_battery: LowBattery | None

    def wiring(self) -> Iterator[tuple[str, int]]:
        """Every GPIO in use, with what it does."""
        if isinstance(self.bus, Spi):
            yield from [("CE0", 8), ("MOSI", 10), ("SCLK", 11)]
            yield from [("dc", self.bus.dc), ("reset", self.bus.reset)]
        elif self.bus.port == 1:
            yield from [("SDA", 2), ("SCL", 3)]
        if self.panel.backlight is not None:
            yield "backlight", self.panel.backlight
        for button, pins in self.buttons.items():
            yield from ((button.value, pin) for pin in pins)
        if self.buzzer is not None:
            yield "buzzer", self.buzzer
        if self.low_battery:
            yield "low_battery", self.low_battery.pin


def board_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def load_board(name_or_path: str) -> Board:
    names = board_names()
    path = FOLDER / f"{name_or_path}.toml" if name_or_path in names else Path(name_or_path)
    if not path.is_file():
        raise UserError(
            f"no board {name_or_path!r}; give a board file's path or one of {', '.join(names)}"
        )
    try:
        return _read_board(path.stem, _Table(tomllib.loads(path.read_text("utf-8-sig"))))
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except RecursionError:
        raise UserError(f"{path}: its brackets are nested too deeply") from None
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


class _Table:
    """A TOML table that checks each value as it is taken, and names the key at fault."""

    def __init__(self, values: dict[str, Any], prefix: str = "") -> None:
        self.values = values
        self._prefix = prefix

    def allow_only(self, *keys: str) -> "_Table":
        for key in self.values:
            if key not in keys:
                raise ValueError(
                    f"unknown key {reprlib.repr(self._prefix + key)}; use {', '.join(keys)}"
                )
        return self

    def table(self, key: str, *keys: str) -> "_Table":
        if not isinstance(self.values.get(key), dict):
            raise ValueError(f"the table [{key}] is missing")
        return _Table(self.values[key], f"{key}.").allow_only(*keys)

    def take(self, key: str, allowed: Collection[T], default: T | None = None) -> T:
        return self._check(key, self.values.get(key, default), allowed)

    def optional_pin(self, key: str) -> int | None:
        return self.take(key, PINS) if key in self.values else None

    def pins(self, key: str) -> tuple[int, ...]:
        value = self.values.get(key)
        listed = value if isinstance(value, list) and value else [value]
        return tuple(self._check(key, pin, PINS) for pin in listed)

    def _check(self, key: str, value: object, allowed: Collection[T]) -> T:
        for choice in allowed:
            if type(value) is type(choice) and value == choice:
                return choice
        if isinstance(allowed, range):
            choices = f"{allowed[0]} to {allowed[-1]}"
        else:
            choices = ", ".join(str(choice).lower() for choice in allowed)
        fault = "is missing" if value is None else f"can't be {reprlib.repr(value)}"
        raise ValueError(f"{self._prefix}{key} {fault}; use {choices}")


def _read_board(name: str, file: _Table) -> Board:
    file.allow_only("description", "buzzer", "panel", "spi", "i2c", "buttons", "low_battery")
    buttons = file.table("buttons", *(button.value for button in Button))
    board = Board(
        name,
        str(file.values.get("description", name)),
        _read_panel(file),
        _read_bus(file),
        {button: buttons.pins(button.value) for button in Button},
        file.optional_pin("buzzer"),
        _read_low_battery(file) if "low_battery" in file.values else None,
    )
    if board.panel.geometry.colour and isinstance(board.bus, I2c):
        raise ValueError(f"the {board.panel.controller} has no I2C; give an [spi] table")
    users: dict[int, str] = {}
    for use, pin in board.wiring():
        if pin in users:
            raise ValueError(f"GPIO {pin} is both {users[pin]} and {use}; give each its own pin")
        users[pin] = use
    return board


def _read_panel(file: _Table) -> Panel:
    keys = "controller", "size", "rotate", "bgr", "invert", "h_offset", "v_offset", "backlight"
    panel = file.table("panel", *keys)
    controller = panel.take("controller", GEOMETRIES)
    sizes = {f"{size.width}x{size.height}": size for size in GEOMETRIES[controller]}
    geometry = sizes[panel.take("size", sizes)]
    turns = range(4) if geometry.width == geometry.height else (0, 2)
    if geometry.colour:
        offset = panel.take("h_offset", range(81), 0), panel.take("v_offset", range(81), 0)
    else:
        spare = 4 if controller == "sh1106" else 0  # Its memory is 132 columns wide.
        offset = (
            panel.take("h_offset", range(spare + 1), spare // 2),
            panel.take("v_offset", [0], 0),
        )
    return Panel(
        controller,
        geometry,
        panel.take("rotate", turns, default=0),
        panel.take("bgr", (True, False), default=False),
        panel.take("invert", (True, False), default=False),
        offset,
        panel.optional_pin("backlight"),
    )


def _read_low_battery(file: _Table) -> LowBattery:
    table = file.table("low_battery", *LowBattery._fields)
    return LowBattery(table.take("pin", PINS), table.take("active_high", (True, False), False))


def _read_bus(file: _Table) -> Spi | I2c:
    if ("spi" in file.values) == ("i2c" in file.values):
        raise ValueError("give either an [spi] or an [i2c] table")
    if "i2c" in file.values:
        i2c = file.table("i2c", *I2c._fields)
        return I2c(i2c.take("port", range(32), default=1), i2c.take("address", range(8, 120)))
    spi = file.table("spi", *Spi._fields)
    return Spi(
        spi.take("mhz", range(1, 81)),
        spi.take("mode", range(4), default=0),
        spi.take("dc", PINS),
        spi.take("reset", PINS),
    )
