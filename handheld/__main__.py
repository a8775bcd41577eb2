import sys

from handheld.cli.main import main

sys.exit(main())
