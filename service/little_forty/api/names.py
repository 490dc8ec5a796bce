"""What the API calls the places on the table."""

from little_forty.rules import FOUNDATION, FOUNDATIONS, PILES, STOCK, WASTE

# Indexed by place. Only events name a foundation by its number; a command leaves that to the rules.
PLACE_NAMES = (
    *(f"pile_{pile}" for pile in PILES),
    *(f"foundation_{index}" for index in range(len(FOUNDATIONS))),
    "waste",
    "stock",
)
SOURCES = {PLACE_NAMES[place]: place for place in (*PILES, WASTE, STOCK)}
TARGETS = {**{PLACE_NAMES[pile]: pile for pile in PILES}, "foundation": FOUNDATION}
TARGET_NAMES = {place: name for name, place in TARGETS.items()}
