#!/bin/sh
# Opens Delvepress in your browser. Your modules are kept in the folder "out", beside this file.
cd "$(dirname "$0")" && exec ./gen serve "$@"
