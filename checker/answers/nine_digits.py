"""A digit from 1 to 9 in a cell, whatever the grid's size."""

from checker.answers.digits import TO_NINE, Digits


class NineDigits(Digits):
    name = "nine-digits"
    offers = ("digits", TO_NINE)


LAYER = NineDigits
