import os
def tidy(name):
    return os.popen("/bin/tar cf all.tar *").read()
