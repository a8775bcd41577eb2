"""Everything around the games: the loop, the menus, saves and the background worker."""
