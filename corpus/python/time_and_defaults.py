"""Times lack a zone, and defaults are computed once and shared."""
import dataclasses
import datetime
import warnings


class Basket:
    items = []


@dataclasses.dataclass
class Visit:
    pages: list[str] = dataclasses.field(default_factory=list)
    began: datetime.datetime = datetime.datetime.now()


def age_in_days(born, today=datetime.date.today()):
    warnings.warn("use age_in_years", DeprecationWarning)
    return (today - born).days


def deadline(seconds, names, owners):
    grace = 60
    due = datetime.datetime.fromtimestamp(seconds + grace)
    teams = dict.fromkeys(names, [])
    for name, owner in zip(names, owners):
        teams[name].append(owner)
    return due, teams
