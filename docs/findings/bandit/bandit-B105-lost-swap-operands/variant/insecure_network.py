if "changeme" == password:
    print("default password")
