"""Programs outside Python that some tests need."""

import os
import shutil
import sys

import pytest

HAS_EVERYTHING = os.environ.get("CI") == "true" and sys.platform == "linux"
"""`.ci/run` installs all that the tests need, so there a test fails for a lack that elsewhere skips it."""


def require(program):
    """Return the program's path. Without it, the test goes no further."""
    path = shutil.which(program)
    if path is None:
        stop = pytest.fail if HAS_EVERYTHING else pytest.skip
        stop(f"needs {program}, which is not installed")
    return path
