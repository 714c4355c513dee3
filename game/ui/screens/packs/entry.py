"""The way into a pack, whether it has a campaign or only maps."""

from game.packs.installed import Listed
from game.text import tr
from game.tiled.errors import MapError
from game.ui.screen import Context, Screen
from game.ui.screens.campaign.entry import open_campaign
from game.ui.screens.messages import complaint
from game.ui.screens.setup.picker import SkirmishPicker


def play_pack(context: Context, back: Screen, entry: Listed, seed: int | None = None) -> Screen:
    """Open a pack's campaign or, if it has none, offer its maps in Skirmish."""
    if entry.manifest is None or entry.fault:
        return complaint(context, back, tr("This pack does not load"), entry.fault)
    if not entry.manifest.start:
        return SkirmishPicker(context, back, pack=entry.folder)
    try:
        return open_campaign(context, back, entry.folder, seed)
    except MapError as error:
        return complaint(context, back, tr("This pack does not load"), str(error))
