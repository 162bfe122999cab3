#!/bin/sh
# macOS: double-click this file.
exec sh "$(dirname "$0")/start" "$@"
