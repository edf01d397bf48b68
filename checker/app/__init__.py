"""The command line: one file a command."""

import gc

# Most runs are brief, and much of their time would go on looking for garbage that is not there, in imports too.
gc.set_threshold(50_000)
