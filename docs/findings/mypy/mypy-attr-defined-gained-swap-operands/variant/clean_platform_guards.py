import os
import sys
if not quiet and "win32" == sys.platform:
    os.startfile(path)
