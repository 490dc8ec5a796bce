"""Finds installed programs."""

import os
import shutil
from pathlib import Path


class NotInstalled(Exception):
    pass


def find_program(*names: str) -> str:
    """The path of the first that is installed. Debian keeps servers off a user's PATH."""
    folders = [os.environ["PATH"], "/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))]
    for name in names:
        if path := shutil.which(name, path=":".join(map(str, folders))):
            return path
    raise NotInstalled(f"{' or '.join(names)} is not installed")
