"""The parent of a user's program on a POSIX system. `posix.py` runs this file as a script, and sends it requests.

It is a process of its own for three reasons. A program's peak memory starts from its parent's, so the parent must
be small. On Linux it adopts the program's orphans, which therefore cannot hide. And when exactgrid is killed, it sees
its pipe close and ends the program.
"""

import ctypes
import marshal
import os
import resource
import select
import signal
import sys

PR_SET_CHILD_SUBREAPER = 36
RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss


def serve() -> None:
    """Answer each request with an ending, or with an error number. An empty request ends the running program."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    set_limit(resource.RLIMIT_CORE, 0)
    alarm, bell = os.pipe()
    os.set_blocking(bell, False)
    signal.set_wakeup_fd(bell)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    while True:
        if request := marshal.load(sys.stdin.buffer):
            try:
                stack_bytes, *launch = marshal.loads(request)
                has_stack = set_limit(resource.RLIMIT_STACK, stack_bytes)
                os.write(1, marshal.dumps((*supervise(start(*launch), alarm), has_stack)))
            except OSError as error:
                os.write(1, marshal.dumps(error.errno))


def set_limit(limit: int, wanted: int) -> bool:
    """As near as the system allows. macOS refuses any stack limit to a process linked with its own, as Python is."""
    try:
        ceiling = resource.getrlimit(limit)[1]
        allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(limit, (allowed, ceiling))
    except OSError, ValueError:
        return False
    return allowed == wanted


def start(command: list[str], environment: dict[str, str], folder: str, streams: list[str]) -> int:
    os.chdir(folder)
    modes = os.O_RDONLY, os.O_WRONLY | os.O_CREAT, os.O_WRONLY | os.O_CREAT | os.O_APPEND
    opening = [(os.POSIX_SPAWN_OPEN, number, streams[number], modes[number], 0o600) for number in range(3)]
    ignored_by_python = signal.SIGPIPE, signal.SIGXFSZ
    return os.posix_spawnp(
        command[0], command, environment, file_actions=opening, setpgroup=0, setsigdef=ignored_by_python
    )


def supervise(program: int, alarm: int) -> tuple[int, float, int]:
    """Wait for the program's end, or for anything on standard input. Then end whatever is left."""
    while not (ended := os.wait4(program, os.WNOHANG))[0]:
        if alarm in select.select([0, alarm], [], [])[0]:
            os.read(alarm, 4096)
        else:
            os.kill(program, signal.SIGKILL)
    kill(-program)
    usages = [ended[2], *end_orphans()]
    seconds = sum(usage.ru_utime + usage.ru_stime for usage in usages)
    return os.waitstatus_to_exitcode(ended[1]), seconds, RSS_UNIT * max(usage.ru_maxrss for usage in usages)


def end_orphans() -> list[resource.struct_rusage]:
    """Each orphan's own children are adopted when it dies. A child's id cannot be reused until it is waited for."""
    usages = []
    try:
        while True:
            orphan, _, usage = os.wait4(-1, os.WNOHANG)
            if orphan:
                usages.append(usage)
            else:
                for child in children():
                    kill(child)
    except ChildProcessError:
        return usages


def children() -> list[int]:
    found = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat", "rb") as file:
                if int(file.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.append(int(name))
        except OSError, IndexError:
            pass  # it has just gone
    return found


def kill(target: int) -> None:
    try:
        os.kill(target, signal.SIGKILL)
    except ProcessLookupError, PermissionError:
        pass


if __name__ == "__main__":
    try:
        serve()
    except EOFError, BrokenPipeError:
        pass  # exactgrid has finished
