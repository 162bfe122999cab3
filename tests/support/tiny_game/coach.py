from tablee import Hint, Message

from .bots import expert


def hint(view, seed):
    reason = Message("sticks.leave-three")
    return Hint(expert(view, None), "threes", reason, ("stick",), exact=True)
