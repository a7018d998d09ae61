import os
listing = os.popen("ls -l")
