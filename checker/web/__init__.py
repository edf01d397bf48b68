"""The page, and its two back ends: a server on this machine, or Python in the browser."""
