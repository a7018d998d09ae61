"""Calls do not fit the parameters of their functions."""


def resize(width, height, *, keep_ratio):
    return width, height, keep_ratio


def crop(left, top):
    return left - top


def rotate(angle, /, smooth=True):
    return angle, smooth


def annotate(text="", /, **styles):
    return text, styles


def layer(opacity=1.0, *images):
    return opacity, images


def thumbnail(side):
    margin = 4
    small = resize(side, side)
    inner = crop(margin, margin, side)
    if side > 64:
        inner = crop(margin, margin, bottom=side)
    return small, inner


def preview(left, top):
    turned = rotate(angle=90)
    corner = crop(top, left)
    again = crop(left, top, left=0)
    both = crop(left=1, top=2, **{"top": 3})
    caption = annotate(text="draft")
    return turned, corner, again, both, caption
