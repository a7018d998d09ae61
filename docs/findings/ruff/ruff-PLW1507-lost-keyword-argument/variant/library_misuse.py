import copy
import os
saved = copy.copy(x=os.environ)
