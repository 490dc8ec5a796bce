"""Builds the solver's C kernel, and packs the JS library. pyproject.toml has the rest."""

import json
import sys
from pathlib import Path

from setuptools import Extension, find_namespace_packages, setup

KERNEL = Path("service/little_forty/solver/kernel")
# Link-time optimisation inlines across the kernel's files. Nothing here depends on the processor.
FLAGS = [] if sys.platform == "win32" else ["-O3", "-flto", "-fvisibility=hidden"]
CLIENT = "little_forty_client"

setup(
    # The version is stated there, because npm installs the library from git and runs no script.
    version=json.loads(Path("package.json").read_bytes())["version"],
    package_dir={"": "service", CLIENT: "client"},
    packages=[
        # The page's source is left out, since its bundle is served.
        *find_namespace_packages(
            "service", include=["little_forty", "little_forty.*"], exclude=["*.web.page*"]
        ),
        CLIENT,
        *(f"{CLIENT}.{name}" for name in find_namespace_packages("client", include=["src*"])),
    ],
    ext_modules=[
        Extension(
            "little_forty.solver._kernel",
            sources=sorted(path.as_posix() for path in KERNEL.rglob("*.c")),
            depends=sorted(path.as_posix() for path in KERNEL.rglob("*.h")),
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
