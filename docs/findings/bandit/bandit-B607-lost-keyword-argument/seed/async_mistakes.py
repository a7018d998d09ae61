import subprocess
subprocess.call(["gzip", path])
