import sys

import pytest

from tests.screenshots.compare import REFERENCES, difference, save


@pytest.fixture
def match_reference(request):
    """Return a function that fails the test unless a surface matches the reference of a name."""

    def match(name, surface):
        # Another system's build of pygame draws a few sizes of text slightly differently.
        own = REFERENCES if sys.platform == "linux" else REFERENCES / sys.platform
        fault = difference(name, surface, own if (own / f"{name}.png").is_file() else REFERENCES)
        if fault and request.config.getoption("--renew-screenshots"):
            save(surface, own / f"{name}.png")
        elif fault:
            pytest.fail(
                f"{fault}\nIf the change is meant, run pytest with --renew-screenshots.", pytrace=False
            )

    return match
