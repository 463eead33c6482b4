"""Waits for a file that a sync or antivirus tool holds on Windows, which looks like a lack of permission."""

import sys
import time
from pathlib import Path

_READ, _WRITE, _SHARE_ALL, _OPEN_EXISTING, _SHARING_VIOLATION = 0x80000000, 0x40000000, 7, 3, 32

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import DWORD, HANDLE, LPCWSTR, LPVOID

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateFileW.argtypes = (LPCWSTR, DWORD, DWORD, LPVOID, DWORD, DWORD, HANDLE)
    _kernel.CreateFileW.restype = HANDLE

    def _is_held(path: Path, write: bool) -> bool:
        """Whether another program holds the file. Python's `open` can't tell that from a lack of permission."""
        handle = _kernel.CreateFileW(str(path), _READ | _WRITE * write, _SHARE_ALL, None, _OPEN_EXISTING, 0, None)
        if handle == HANDLE(-1).value:
            return ctypes.get_last_error() == _SHARING_VIOLATION
        _kernel.CloseHandle(HANDLE(handle))
        return False

else:

    def _is_held(path: Path, write: bool) -> bool:
        return False


def comes_free(path: Path, seconds: float, *, write: bool = False) -> bool:
    """Wait up to `seconds` for other programs to let go of the file, and say whether they did."""
    deadline = time.monotonic() + seconds
    while _is_held(path, write):
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.05)
    return True
