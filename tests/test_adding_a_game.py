"""Follows docs/adding-a-game.md, in a copy of the package."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]

PLAY = """
from pathlib import Path
from tests.support.player import SIZES, Player

for size, geometry in SIZES.items():
    player = Player(geometry=geometry, folder=Path(size)).do("up a right a right a down a b")
    history = player.scene.history
    assert (type(player.scene).__name__, history.moves) == ("Lights", [(1, 0)])
    assert len(set(player.frames[-1].pixels)) > 1
    assert player.choose("How to play").screen == "HelpScreen"

    player = Player(folder=Path(size)).do("a")
    assert player.screen == "PauseScreen"
    assert player.do("a").scene.history.positions == history.positions
    assert player.scene.history.next_redo == (1, 1)
"""


def test_a_folder_and_a_line_make_a_game_with_pause_saves_and_every_size(tmp_path):
    for folder in ("handheld", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    scene, line = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    games = tmp_path / "handheld/games"
    (games / "lights").mkdir()
    (games / "lights/scene.py").write_text(scene)
    catalogue = (games / "catalogue.py").read_text("utf-8")
    (games / "catalogue.py").write_text(catalogue.replace("),\n)\n", f"),\n{line})\n"), "utf-8")
    subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, check=True)
