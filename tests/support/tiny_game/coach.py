from tablee.core.extensions import Hint
from tablee.core.text import Text

from .bots import expert


def hint(view, seed):
    reason = Text("Laisse trois {stick}.", "Leave three {stick}.")
    return Hint(expert(view, None), "threes", reason, ("stick",), exact=True)
