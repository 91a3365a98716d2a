# Python imports this before it runs the program. It would search the program's folder first, where a
# queue.py or a token.py would take the place of the library's. check.py adds the call.
import os
import sys


def search_library_first(program: str, has_neighbour: bool) -> None:
    folder = os.path.dirname(os.path.realpath(program))
    # A path with no finder is passed over. Python resolves links on some systems only.
    sys.path_importer_cache[folder] = sys.path_importer_cache[os.path.dirname(program)] = None
    if has_neighbour:
        installed = [at for at, path in enumerate(sys.path) if "-packages" in path]
        sys.path.insert(min(installed + [len(sys.path)]), os.path.join(folder, ""))
