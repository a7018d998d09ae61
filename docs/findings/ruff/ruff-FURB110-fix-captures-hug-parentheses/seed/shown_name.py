def shown_name(nickname, name):
    return nickname if nickname else name
