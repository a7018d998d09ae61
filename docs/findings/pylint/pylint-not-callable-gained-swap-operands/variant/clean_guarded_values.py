hook = None
if None is not hook:
    hook(count)
