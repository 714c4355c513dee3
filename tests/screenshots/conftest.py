import pytest

from tests.screenshots.compare import REFERENCES, difference, save


@pytest.fixture
def match_reference(request):
    """Return a function that fails the test unless a surface matches the reference of a name."""

    def match(name, surface):
        fault = difference(name, surface)
        if fault and request.config.getoption("--renew-screenshots"):
            save(surface, REFERENCES / f"{name}.png")
        elif fault:
            pytest.fail(
                f"{fault}\nIf the change is meant, run pytest with --renew-screenshots.", pytrace=False
            )

    return match
