"""Sets how the C library hands out the memory of searches."""

import ctypes
import platform

# From glibc's malloc.h, with its default.
_M_MMAP_THRESHOLD, _DEFAULT_BYTES = -3, 128 * 1024


def return_freed_memory() -> None:
    """Has large blocks go back to the system when they are freed.

    Unless its threshold is set, glibc raises it to the largest block freed so far, and each thread
    then keeps the memory of its largest search.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _DEFAULT_BYTES)
