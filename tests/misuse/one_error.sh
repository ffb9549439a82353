#!/usr/bin/env bash
# Usage: one_error.sh MESSAGE COMPILER ARGS...
errors=$(LC_ALL=C "${@:2}" 2>&1 | grep ' error: ')
echo "$errors"
[[ $errors == *"$1"* && $(wc -l <<<"$errors") -eq 1 ]]
