"""The kinds of value that definitions are made of, with the limits that the loader holds them to."""

from typing import Annotated

from msgspec import Meta

from game.content.limits import MAX_RANGE

Title = Annotated[str, Meta(max_length=60)]
Prose = Annotated[str, Meta(max_length=600)]
LogLine = Annotated[str, Meta(max_length=200, extra={"placeholders": ("unit", "target")})]

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Signed = Annotated[int, Meta(ge=-1000, le=1000)]
Tiles = Annotated[int, Meta(ge=0, le=MAX_RANGE)]
Rise = Annotated[int, Meta(ge=-4, le=4)]

# `names` is the table, or the kind of art, in which the loader must find the word.
UnitId = Annotated[str, Meta(extra={"names": "units"})]
AbilityId = Annotated[str, Meta(extra={"names": "abilities"})]
StatusId = Annotated[str, Meta(extra={"names": "statuses"})]
TraitId = Annotated[str, Meta(extra={"names": "traits"})]
ItemId = Annotated[str, Meta(extra={"names": "items"})]
PromotionId = Annotated[str, Meta(extra={"names": "promotions"})]
BranchId = Annotated[str, Meta(extra={"names": "branches"})]
PropId = Annotated[str, Meta(extra={"names": "props"})]
Icon = Annotated[str, Meta(extra={"names": "icons"})]
Sound = Annotated[str, Meta(extra={"names": "sounds"})]
Missile = Annotated[str, Meta(extra={"names": "missiles"})]
Burst = Annotated[str, Meta(extra={"names": "bursts"})]
