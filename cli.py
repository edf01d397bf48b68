#!/usr/bin/env python3
"""Runs the `penpa` command from a checkout."""

from checker.app.main import run

if __name__ == "__main__":
    run()
