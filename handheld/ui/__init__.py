"""What screens are drawn and sounded with. Nothing here knows a game or a board."""
