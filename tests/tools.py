"""What some tests need of the machine."""

import os
import shutil
import sys
from contextlib import suppress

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


def symlink(link, target):
    """Make a symbolic link, or skip the test. Windows may forbid one, and Wine only pretends to make it."""
    with suppress(OSError):
        link.symlink_to(target)
    if sys.platform == "win32" and not link.is_symlink():
        pytest.skip("needs symbolic links")
    assert link.is_symlink()
