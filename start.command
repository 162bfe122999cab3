#!/bin/sh
# macOS: double-click this file. Untried there.
exec sh "$(dirname "$0")/start"
