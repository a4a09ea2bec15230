# Python's own library takes a module named msvcrt for a sign of Windows, so the stand-in has another name.
import os
import sys
import termios

_ONLY_PAUSES = False


def getch() -> bytes:
    if _ONLY_PAUSES:
        return b"\r"
    sys.stdout.flush()
    if not os.isatty(0):
        return os.read(0, 1).replace(b"\n", b"\r")
    usual, by_key = termios.tcgetattr(0), termios.tcgetattr(0)
    by_key[3] &= ~termios.ICANON
    termios.tcsetattr(0, termios.TCSANOW, by_key)
    try:
        return os.read(0, 1).replace(b"\n", b"\r")
    finally:
        termios.tcsetattr(0, termios.TCSANOW, usual)


def getwch() -> str:
    return getch().decode("latin-1")


def putwch(key: str) -> None:
    print(key, end="", flush=True)


def putch(key: bytes) -> None:
    putwch(key.decode("latin-1"))


def kbhit() -> bool:
    return True


getche, getwche = getch, getwch
