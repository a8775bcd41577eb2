"""A folder a game. These files stay empty, so that rules and engines import without the UI."""
