def announce(options):
    if "verbose" in options and options["verbose"]:
        print("starting")
