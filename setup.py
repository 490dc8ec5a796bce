"""Builds the solver's C kernel. Everything else about the package is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import Extension, setup

KERNEL = Path("service/little_forty/solver/kernel")
# Link-time optimisation inlines across the kernel's files. Nothing here depends on the processor.
FLAGS = [] if sys.platform == "win32" else ["-O3", "-flto", "-fvisibility=hidden"]

setup(
    ext_modules=[
        Extension(
            "little_forty.solver._kernel",
            sources=sorted(path.as_posix() for path in KERNEL.glob("*.c")),
            depends=sorted(path.as_posix() for path in KERNEL.glob("*.h")),
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            py_limited_api=True,
            extra_compile_args=FLAGS,
            extra_link_args=FLAGS,
            # With no compiler the install goes on, and the Python reference search stands in.
            optional=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
