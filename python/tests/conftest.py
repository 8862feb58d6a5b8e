from pathlib import Path

import pytest
from weir_guard import Weir

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def resident(tmp_path_factory):
    """Gives a new client each time, as in a new process, over one `weir events` for each policy."""
    children = {}

    def connect(policy):
        if policy not in children:
            home = tmp_path_factory.mktemp("home")
            children[policy] = Weir(command=["node", ROOT / "dist/weir.cjs"], policy=ROOT / policy, home=home)
        weir = Weir()
        weir._link.transport = children[policy]._link.transport
        return weir

    yield connect
    for child in children.values():
        child.close()
