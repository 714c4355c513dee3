"""How the marcher's functions are compiled."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])
Vec = tuple[float, float, float]


def _cache_folder() -> str:
    """Numba misses a change to a function in another file, so the cache is named after all of them."""
    here = Path(__file__).parent
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(here.glob("*.py"))))
    return str(here / "__pycache__" / digest.hexdigest()[:12])


def compiled(function: Function) -> Function:
    """Compile a function that allocates nothing, which spares it the cost of counting references."""
    options: dict[str, Any] = {
        "cache": True,
        "fastmath": True,
        "error_model": "numpy",
        "_nrt": False,
        "forceinline": True,
    }
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, _cache_folder()
    try:
        return cast(Function, numba.njit(**options)(function))
    finally:
        config.CACHE_DIR = usual
