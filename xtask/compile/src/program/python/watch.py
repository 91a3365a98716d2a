# Runs the script that is named, and notes in ../notes where it is, as notes.rs describes.
# It must run on Python 3.5.
import os
import runpy
import sys
import threading
import time
import traceback

MOST_FRAMES = 100
# These get a frame on their caller's line, which would look like a recursion.
EXPRESSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>", "<lambda>")


def take_samples(notes: int) -> None:
    while True:
        time.sleep(0.001)
        # A program that wants a deep stack works in a thread of its own.
        worker = [thread for thread in threading.enumerate() if not thread.daemon][-1]
        innermost = sys._current_frames().get(worker.ident or 0)
        calls = zip(range(MOST_FRAMES), traceback.walk_stack(innermost))
        places = [
            frame.f_code.co_filename + ":" + str(line)
            for _, (frame, line) in calls
            if frame.f_code.co_name not in EXPRESSIONS
        ]
        position = os.lseek(0, 0, os.SEEK_CUR)
        os.write(notes, os.fsencode("\t".join(["line " + str(position)] + places) + "\n"))


def main() -> None:
    notes = os.open("../notes", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    del sys.argv[0]
    sys.setswitchinterval(0.001)
    threading.Thread(target=take_samples, args=(notes,), daemon=True).start()
    runpy.run_path(sys.argv[0], run_name="__main__")


main()
