"""Where the console keeps things."""

import os
from pathlib import Path


def chosen_home() -> Path | None:
    home = os.environ.get("HANDHELD_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    from platformdirs import user_data_path

    return chosen_home() or user_data_path("handheld", appauthor=False)
