#!/usr/bin/env bash
# Prints the phrases of the code as a gettext template. With .po files as arguments, brings those up to date.
set -euo pipefail

template() {
    cd "$(dirname "$0")/../.."
    find . -name '*.[ch]pp' | LC_ALL=C sort | xgettext --files-from=- --output=- --language=C++ --from-code=UTF-8 \
        --no-location --no-wrap --keyword= --keyword={phrase,say,tr,message,fail} --keyword={message,fail}_with:2 \
        --keyword=phrase_in:1c,2 --keyword=plural:1,2 |
        sed -e '/^#, c-format/d' -e 's/charset=CHARSET/charset=UTF-8/'
}

(($# > 0)) || template
for file in "$@"; do
    msgmerge --quiet --no-wrap --no-fuzzy-matching "$file" <(template) |
        msgattrib --no-obsolete --no-wrap --output-file="$file"
done
