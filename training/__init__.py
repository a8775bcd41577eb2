"""Makes the Gomoku engine's weights and puzzles from its own games. Not installed."""
