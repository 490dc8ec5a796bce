"""Says why the private Redis ended, and what to do about it."""

import shlex
import shutil
from contextlib import suppress
from pathlib import Path

_NEARLY_FULL_BYTES = 2**20
_LOG_TAIL_BYTES = 16 * 1024
_FIRST_LINE_OF_A_RUN = " is starting "


def explain_exit(program: str, log_file: Path) -> str:
    folder, logged = log_file.parent, _last_run(log_file)
    if "Bad file format" in logged or "check-aof" in logged:
        # Redis 7 keeps several files and a manifest of them; Redis 6 has one file.
        file = next(folder.glob("appendonlydir/*.manifest"), folder / "appendonly.aof")
        checker = Path(program).name.replace("-server", "-check-aof")
        return (
            "Its append-only file is damaged, as a power cut or a full disk can leave it. Copy "
            f"{folder} somewhere safe, run `{checker} --fix {shlex.quote(str(file))}`, and start "
            "again. That drops all from the damage on, and says how much before it does. Or move "
            "`appendonly*` out of the folder, and run `little-forty restore FILE`."
        )
    # The log lies on the same disk, so it may not have been able to say so.
    if "No space left" in logged or "quota exceeded" in logged or _is_nearly_full(folder):
        return (
            f"The disk that holds {folder} is full. Free some space there, or stop and move the "
            "folder (--data-dir). No acknowledged move is lost."
        )
    return f"See {log_file}."


def _last_run(log_file: Path) -> str:
    with suppress(OSError), log_file.open("rb") as file:
        file.seek(max(0, log_file.stat().st_size - _LOG_TAIL_BYTES))
        return file.read().decode(errors="replace").rpartition(_FIRST_LINE_OF_A_RUN)[2]
    return ""


def _is_nearly_full(folder: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _NEARLY_FULL_BYTES
    return False
