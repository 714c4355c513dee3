"""A side's view as JSON, for sending to whoever plays that side."""

import msgspec

from game.rules.model.view import View
from game.saves.records.board import save_board


def encode_view(view: View) -> bytes:
    parts = msgspec.structs.asdict(view) | {"board": save_board(view.board)}
    # Sorted, so that equal views give equal bytes.
    return msgspec.json.encode(msgspec.to_builtins(parts, order="deterministic"))
