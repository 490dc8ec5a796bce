"""Finds installed programs."""

import os
import shutil


class NotInstalled(Exception):
    pass


def find_program(*names: str) -> str:
    """The path of the first that is installed. Debian keeps nginx off a user's PATH."""
    for name in names:
        if path := shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin"):
            return path
    raise NotInstalled(f"{' or '.join(names)} is not installed")
