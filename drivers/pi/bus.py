"""Opens a panel's bus through luma, and says how to mend it when that fails."""

import errno
from typing import Any, Protocol

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from drivers.boards import I2c, Spi
from drivers.pi.pins import LumaPins

BUS_ERRORS = (LumaError, OSError)
RESET_SECONDS = 0.01  # The pulse, and the wait before the first command.


class Bus(Protocol):
    def command(self, *codes: int) -> None: ...

    def data(self, data: bytes | bytearray) -> None: ...

    def cleanup(self) -> None: ...


class _Spi(spi):  # type: ignore[misc]
    def __init__(self, wiring: Spi, pins: LumaPins) -> None:
        super().__init__(
            gpio=pins,
            spi_mode=wiring.mode,
            gpio_DC=wiring.dc,
            gpio_RST=wiring.reset,
            reset_hold_time=RESET_SECONDS,
            reset_release_time=RESET_SECONDS,
        )
        self._spi.max_speed_hz = wiring.mhz * 1_000_000  # luma itself takes only a few speeds.
        self._is_data = pins.pin(wiring.dc)

    # writebytes2, unlike luma's writebytes, takes any buffer whole and releases the GIL.

    def command(self, *codes: int) -> None:
        self._is_data.state = False
        self._spi.writebytes2(bytes(codes))

    def data(self, data: bytes | bytearray) -> None:
        self._is_data.state = True
        self._spi.writebytes2(data)


def open_bus(wiring: Spi | I2c, pins: LumaPins) -> Any:
    if isinstance(wiring, I2c):
        return i2c(port=wiring.port, address=wiring.address)
    return _Spi(wiring, pins)


def explain(error: Exception, wiring: Spi | I2c) -> str:
    name = "i2c" if isinstance(wiring, I2c) else "spi"
    cause = error.__context__ if isinstance(error, LumaError) else error
    code = cause.errno if isinstance(cause, OSError) else None
    if isinstance(error, ImportError):
        return f"the {error.name} module is missing; run `sudo apt install python3-{error.name}`"
    if code == errno.ENOENT:
        return (
            f"{wiring.device} does not exist; "
            f"run `sudo raspi-config nonint do_{name} 0` to enable {name.upper()}, then reboot"
        )
    if code in (errno.EACCES, errno.EPERM):
        return (
            f"no permission to use {wiring.device}; "
            f"run `sudo adduser $USER {name}`, then log in again"
        )
    address = f", and that its address is 0x{wiring.address:02X}" if isinstance(wiring, I2c) else ""
    return f"the panel on {wiring.device} does not answer ({cause}); check its wiring{address}"
