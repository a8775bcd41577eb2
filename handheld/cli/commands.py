"""What each command does. Each imports its own back end, so that none waits for another's."""

import sys
from contextlib import closing
from pathlib import Path

from drivers.boards import I2c, board_names, load_board
from drivers.common import SystemClock
from drivers.hal import Device, UserError
from handheld.cli.folders import chosen_home, data_folder
from handheld.cli.sokoban import dropped
from handheld.games.catalogue import Game
from handheld.shell.store import Store

LARGEST_SCRIPT_BYTES = 10_000_000


def play(game: Game | None, board: str, scale: int | None) -> None:
    geometry = load_board(board).panel.geometry
    from platformdirs import user_pictures_path

    from drivers.emulator import open_emulator

    home = chosen_home()
    captures = home / "captures" if home else user_pictures_path() / "Handheld"
    dropped.import_dropped(data_folder())
    with open_emulator(geometry, SystemClock(), captures, scale) as device:
        _run_live(device, game)


def run(game: Game | None, board: str) -> None:
    wiring = load_board(board)
    from drivers.pi import open_pi
    from drivers.pi.lock import hardware_lock

    dropped.import_dropped(data_folder(), dropped.BOOT_FOLDER)
    with hardware_lock(data_folder()), open_pi(wiring, SystemClock()) as device:
        _run_live(device, game)


def doctor(board: str | None) -> None:
    from handheld.cli.doctor import examine

    examine(load_board(board) if board else None, data_folder())


def replay(
    script: str, board: str, game: Game | None, seed: int, png: Path | None, gif: Path | None
) -> None:
    from drivers.headless import Headless, parse_script
    from drivers.recording import Recording
    from handheld.shell.loop import Shell
    from handheld.shell.thinker import InlineThinker

    for picture in (png, gif):
        if picture and not picture.parent.is_dir():
            raise UserError(f"can't write {picture}: there is no folder {picture.parent}")
    recording = Recording()
    headless = Headless(load_board(board).panel.geometry, recording if gif else None)
    headless.playback.append(parse_script(_read_script(script)))
    if home := chosen_home():
        dropped.import_dropped(home)
    faults: list[Exception] = []
    store, thinker = Store(chosen_home()), InlineThinker()
    Shell(headless.device, store, thinker, seed=seed, game=game, on_fault=faults.append).run()
    if png:
        headless.frame.image().convert("RGB").save(png, "PNG")
    if gif:
        recording.save(gif, headless.device.clock.now())
    if faults:  # A player carries on, but a script's author must hear of it.
        raise faults[0]


def boards() -> None:
    for board in map(load_board, board_names()):
        width, height, colour = board.panel.geometry
        if isinstance(board.bus, I2c):
            bus = f"I2C-{board.bus.port} at 0x{board.bus.address:02X}"
        else:
            bus = f"SPI0 at {board.bus.mhz} MHz"
        depth = "colour" if colour else "mono"
        print(f"{board.name}: {board.description}")
        print(f"  {board.panel.controller.upper()}, {width}x{height} {depth}, {bus}")
        print(f"  GPIO: {', '.join(f'{use} {pin}' for use, pin in board.wiring())}")


def _run_live(device: Device, game: Game | None) -> None:
    from handheld.shell.loop import Shell
    from handheld.shell.worker import Worker

    with closing(Worker(device.input.wake)) as worker:
        Shell(device, Store(data_folder()), worker, game=game, live=True).run()


def _read_script(name: str) -> str:
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        raw = file.read(LARGEST_SCRIPT_BYTES + 1)
    if len(raw) > LARGEST_SCRIPT_BYTES:
        raise UserError(f"the script is over {LARGEST_SCRIPT_BYTES // 10**6} MB; split it")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError("the script is not UTF-8 text; save it as UTF-8") from None
