"""Library functions get arguments that they reject or misread."""
import copy
import os
import subprocess
import threading


def read_notes(path):
    size = 200
    with open(path, "rw", encoding="utf-8") as stream:
        text = stream.read(size)
    return text.strip("notes.txt")


def settings():
    fallback = 8080
    port = os.getenv("PORT", fallback)
    home = os.getenv(42)
    saved = copy.copy(os.environ)
    return port, home, saved


def start(job, command):
    delay = 1
    worker = threading.Thread(job)
    child = subprocess.Popen(command, preexec_fn=os.setsid)
    subprocess.run(command)
    return worker, child, delay


def count_up(counter):
    step = 1
    with threading.Lock():
        counter.value += step
    return min(counter.value, min(step, 9))
