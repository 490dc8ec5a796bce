"""A damaged record is logged and left as it is, so that it cannot keep the service down."""

import logging
from collections.abc import Callable, Sequence

from little_forty.common.errors import Unavailable

log = logging.getLogger(__name__)


def skipping_damaged(convert: Callable[[Sequence[str]], None], kind: str, names: list[str]) -> None:
    """Converts all at once. If that fails, it converts them one by one."""
    try:
        convert(names)
    except Unavailable:
        raise
    except Exception:
        if len(names) == 1:
            log.exception("{%s:%s} is damaged, and is left as it is.", kind, names[0])
        for name in names if len(names) > 1 else ():
            skipping_damaged(convert, kind, [name])
