#!/bin/sh
# Starts Wyrdbook with the Python and the libraries that lie beside this file.
here=$(readlink -f -- "$0")
internal=${here%/*}/_internal
export LD_LIBRARY_PATH="$internal${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
export QT_PLUGIN_PATH="$internal/PySide6/Qt/plugins"
exec "$internal/wyrdbook-python" -I -c \
    'import sys; sys.argv[0] = "wyrdbook"; from wyrdbook.__main__ import main; sys.exit(main())' "$@"
