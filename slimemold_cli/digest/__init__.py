"""Many sessions on one page.

`sessions` cuts each down to a few counts, possibly in another process; `tally` adds those up; `formats` print the sum.
"""
