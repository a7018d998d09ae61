import subprocess
subprocess.Popen("/bin/chmod 600 *", shell=True)
