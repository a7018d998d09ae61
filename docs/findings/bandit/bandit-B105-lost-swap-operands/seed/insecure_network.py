if password == "changeme":
    print("default password")
