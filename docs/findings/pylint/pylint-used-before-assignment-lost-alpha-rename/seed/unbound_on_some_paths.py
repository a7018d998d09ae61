def release(opener):
    try:
        handle = opener()
    finally:
        handle.close()
