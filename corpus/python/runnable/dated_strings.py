# Strings and classes are written in dated ways.
class Parcel(object):
    def __init__(self, name, weight):
        super(Parcel, self).__init__()
        setattr(self, "name", name)
        self.weight = weight

    def label(self):
        name = getattr(self, "name")
        if name.endswith(".box"):
            name = name[:-4]
        return "{0}: {1:>4}".format(name, self.weight * int(2))


for parcel in (Parcel(u"tea.box", 3), Parcel("rice" " bag", 12)):
    print(parcel.label(), f"{repr(parcel.name)}", f"sent", "ok".encode("utf-8"))
