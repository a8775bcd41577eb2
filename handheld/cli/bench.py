"""`handheld bench`."""

import argparse
import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from drivers.hal import UserError


def add_commands(add_command: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_command("bench", help="measure the console on this machine")
    parser.add_argument("area", nargs="?", metavar="AREA", help="one area (default: all of them)")
    parser.add_argument("--json", dest="as_json", action="store_true", help="a JSON object a line")
    parser.set_defaults(command=bench)


def bench(area: str | None, as_json: bool) -> None:
    areas = sorted(path.stem for path in (Path(__file__).parents[1] / "bench").glob("[!_]*.py"))
    if area and area not in areas:
        raise UserError(f"no area {area!r}; choose from {', '.join(areas)}")
    for name in [area] if area else areas:
        for what, value, unit in import_module(f"handheld.bench.{name}").measure():
            if as_json:
                print(json.dumps({"area": name, "what": what, "value": value, "unit": unit}))
            else:
                print(f"{name:<8} {what:<68} {value:>12,.2f} {unit}", flush=True)
