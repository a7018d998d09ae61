import subprocess
subprocess.Popen(args="/bin/chmod 600 *", shell=True)
