# Runs a program as Python would, but without its folder at the head of the search path, where a
# queue.py or a token.py would take the place of the library's. check.py adds the call.
import os
import sys


def hide_own_frames(kind: "type[BaseException]", error: BaseException, _: object) -> None:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def launch(file: str, source: bytes, has_neighbour: bool) -> None:
    if has_neighbour:
        installed = [at for at, path in enumerate(sys.path) if "-packages" in path]
        sys.path.insert(min(installed + [len(sys.path)]), os.path.dirname(os.path.realpath(file)))
    program = type(sys)("__main__")
    program.__file__ = sys.argv[0] = file
    vars(program)["__builtins__"] = sys.modules["builtins"]
    sys.modules["maze_launch"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    sys.excepthook = hide_own_frames
    exec(compile(source, file, "exec"), vars(program))  # noqa: S102
