"""Reserves ports, and tells who listens on one."""

import socket

import psutil


def free_port() -> int:
    """A port that is reserved until this process ends, whether or not a server is on it.

    A socket stays bound to it, so the kernel gives it to no other. That socket never listens, so
    a server can still bind the port with SO_REUSEADDR, as Redis, nginx and gunicorn do.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("", 0))
    port: int = holder.getsockname()[1]
    holder.detach()
    return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def listens_on(pid: int, port: int) -> bool:
    """Whether this very process does. An answer on the port could be another's."""
    sockets = psutil.Process(pid).net_connections("tcp4")
    return any(each.status == psutil.CONN_LISTEN and each.laddr.port == port for each in sockets)
