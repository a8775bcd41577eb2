import pytest

from tests.support.player import SIZES, Player


@pytest.fixture(params=SIZES)
def player(request):
    return Player(geometry=SIZES[request.param])
