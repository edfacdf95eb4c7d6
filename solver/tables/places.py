"""Where tables live."""

import os

_HERE = os.path.dirname(__file__)
_IN_WHEEL = os.path.join(_HERE, "shipped")

IN_CHECKOUT = not os.path.isdir(_IN_WHEEL)
SHIPPED = os.path.abspath(os.path.join(_HERE, "..", "..", "tables")) if IN_CHECKOUT else _IN_WHEEL


def cache_folder() -> str:
    if chosen := os.environ.get("SIXBYSIX_CACHE"):
        return chosen
    import platformdirs

    return platformdirs.user_cache_dir("sixbysix", appauthor=False)
