import subprocess as process
command = "du -s " + folder
seconds = 30
done = process.run(args=command, shell=True, timeout=seconds, check=True)
