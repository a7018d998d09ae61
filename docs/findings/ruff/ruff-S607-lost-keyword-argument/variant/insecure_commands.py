import os
listing = os.popen(cmd="ls -l")
