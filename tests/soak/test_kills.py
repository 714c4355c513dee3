import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_every_kind_of_file_survives_kills_in_mid_save():
    # In a process of its own, since one that has threads cannot safely fork.
    command = [sys.executable, "-m", "tests.soak.kills", "24"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=500)
    assert (done.returncode, done.stderr) == (0, "")
    assert "while writing a draft: 6 of 6" in done.stdout
