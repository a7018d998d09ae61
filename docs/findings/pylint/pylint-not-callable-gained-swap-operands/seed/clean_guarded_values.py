hook = None
if hook is not None:
    hook(count)
