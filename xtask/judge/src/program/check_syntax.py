# Checks the syntax of the file that is named, and prints the interpreter's own path, because
# launchers such as pyenv's cost more than a small run.
import os
import sys
from importlib.util import decode_source

sys.tracebacklimit = 0
file: str = sys.argv[1]
with open(file, "rb") as stream:
    source: bytes = stream.read()
try:
    decode_source(source)
except (SyntaxError, UnicodeError):
    # `compile` overlooks a comment's bytes. A run refuses them before it starts, in the best words.
    import subprocess

    sys.exit(subprocess.call([sys.executable, file]) or 1)
compile(source, file, "exec")

# The path is written in the system's own units: `print` would use a code page.
if os.name == "nt":
    sys.stdout.buffer.write(sys.executable.encode("utf-16-le", "surrogatepass"))
else:
    sys.stdout.buffer.write(os.fsencode(sys.executable))
