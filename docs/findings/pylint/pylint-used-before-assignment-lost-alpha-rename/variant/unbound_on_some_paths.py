def release(opener):
    try:
        range = opener()
    finally:
        range.close()
