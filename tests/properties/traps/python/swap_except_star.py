# Traps swap: when one except* block fails, the next still runs and sees
# which stores were done.
def fail():
    raise OSError

def handle():
    stage = 0
    try:
        raise ExceptionGroup("both", [KeyError(), ValueError()])
    except* KeyError:
        stage = 1
        fail()
    except* ValueError:
        print(stage)

try:
    handle()
except Exception:
    print("failed")
