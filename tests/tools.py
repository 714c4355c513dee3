"""Programs outside Python that some tests need."""

import os
import shutil

import pytest


def require(program):
    """Return the program's path. Without it a test is skipped, except in CI, which must run them all."""
    path = shutil.which(program)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"needs {program}, which is not installed")
    return path
