import subprocess
subprocess.call(args=["gzip", path])
