"""Plays the real app on a private X server and session bus, as a screen reader meets it. Linux only.

    apt install xvfb xdotool openbox x11-xkb-utils dbus-x11 at-spi2-core python3-pyatspi
    /usr/bin/python3 tests/gui/access/desktop_check.py PATH/TO/wyrdbook

It reads roles, names, states, focus events and announcements through AT-SPI, then tries the shortcuts in the Russian
keyboard layout. Each check prints a line, and any that fails makes the exit status 1.
"""

import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

CONTROLS = {"push button", "check box", "radio button", "slider", "spin button", "text", "combo box", "progress bar"}
IN_RUSSIAN = {"z": "ya", "k": "el", "j": "o", "a": "ef", "comma": "be"}
"""The Cyrillic letters on the same keys. To type one, xdotool makes Russian the active layout."""


@contextmanager
def running(*command):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        process.terminate()
        process.wait()


def within(node):
    yield node
    for child in node:
        if child is not None and "showing" in states_of(child):
            yield from within(child)


def states_of(node):
    return {state.value_nick for state in node.getState().getStates()}


def attempt(condition):
    """A control that is looked for may not be there yet, and one that is passed on the way may be gone."""
    from gi.repository import GLib

    try:
        return condition()
    except (AttributeError, GLib.GError):
        return None


class Listener:
    def __init__(self):
        import pyatspi
        from gi.repository import GLib

        self.loop, self.desktop = GLib.MainContext.default(), pyatspi.Registry.getDesktop(0)
        self.focused, self.announced, self.failures, self.russian = [], [], 0, False
        pyatspi.Registry.registerEventListener(self._focus, "object:state-changed:focused")
        pyatspi.Registry.registerEventListener(
            lambda event: self.announced.append(event.any_data), "object:announcement"
        )

    def _focus(self, event):
        from gi.repository import GLib

        # The control may be gone by the time that the event comes.
        with suppress(GLib.GError):
            if event.detail1:
                self.focused.append((event.source.getRoleName(), event.source.name))

    def wait(self, condition=lambda: False, seconds=5):
        deadline = time.monotonic() + seconds
        while not (value := attempt(condition)) and time.monotonic() < deadline:
            while self.loop.iteration(False):
                pass
            time.sleep(0.05)
        return value

    def nodes(self):
        return [node for application in self.desktop for node in within(application)]

    def find(self, role, name):
        return next((n for n in self.nodes() if n.getRoleName() == role and n.name.startswith(name)), None)

    def expect(self, rule, condition):
        seen = self.wait(condition)
        self.failures += not seen
        print("ok  " if seen else "FAIL", rule, f"→ {seen}" if seen and seen is not True else "", flush=True)
        return seen

    def keys(self, *keys):
        for key in keys:
            *held, last = key.split("+")
            last = f"Cyrillic_{IN_RUSSIAN[last]}" if self.russian and last in IN_RUSSIAN else last
            subprocess.run(["xdotool", "key", "+".join([*held, last])], check=True)
            self.wait(seconds=0.25)

    def press(self, role, name):
        self.wait(lambda: [self.find(role, name).queryAction()])[0].doAction(0)

    def said(self, words):
        return next((text for text in reversed(self.announced) if words in str(text)), None)

    def check_names(self, screen):
        nodes = self.wait(lambda: [(node.getRoleName(), node.name, states_of(node)) for node in self.nodes()])
        controls = [(role, name) for role, name, states in nodes if role in CONTROLS or "focusable" in states]
        nameless = [role for role, name in controls if not name.strip()]
        roles = dict(Counter(role for role, _ in controls))
        self.expect(f"{screen}: every control has a name {nameless or ''}", lambda: not nameless and roles)


def read_the_screen(reader):
    reader.expect("the welcome page is there", lambda: reader.find("push button", "Открыть пример").name)
    reader.check_names("welcome")
    reader.press("push button", "Открыть пример")
    reader.expect("the party's cards are radio buttons", lambda: reader.find("radio button", "Эш").description)
    reader.check_names("Dungeon World sheet")
    reader.expect("XP is a slider with a value", lambda: reader.find("slider", "Опыт").queryValue().currentValue)
    reader.expect("the shown character is checked", lambda: "checked" in states_of(reader.find("radio button", "Эш")))
    reader.expect("Redo is disabled", lambda: "enabled" not in states_of(reader.find("push button", "Вернуть шаг")))
    reader.focused.clear()
    reader.keys(*["Tab"] * 8)
    reader.expect("Tab sends focus events", lambda: len(set(reader.focused)) >= 8 and reader.focused)

    reader.press("push button", "Прокрасться")
    reader.expect("a wizard's page is announced", lambda: reader.said("Прокрасться"))
    reader.expect("with its odds", lambda: reader.said("%"))
    reader.check_names("wizard")
    reader.keys("Return")
    reader.expect("the roll is announced", lambda: reader.said(" = "))
    reader.keys("Escape")

    reader.press("radio button", "Вера")
    reader.check_names("d100 sheet")
    reader.press("push button", "Логика")
    reader.wait(lambda: reader.said("Логика"))
    reader.keys("Return")
    reader.expect("a test's result is announced", lambda: reader.said("против"))
    reader.announced.clear()
    reader.keys("ctrl+z")
    reader.expect("Undo is announced", lambda: reader.said("Логика"))
    for key, title in (("ctrl+p", "Печать"), ("F1", "Справочник")):
        reader.keys(key)
        reader.expect(f"{key} opens a dialog", lambda title=title: reader.find("dialog", title).name)
        reader.check_names(title)
        reader.keys("Escape")


def try_the_shortcuts(reader, layouts):
    subprocess.run(["setxkbmap", "-layout", layouts], check=True)
    reader.russian = True

    def redo_is(enabled):
        return lambda: ("enabled" in states_of(reader.find("push button", "Вернуть шаг"))) == enabled

    for key, title in (("ctrl+k", "Быстрый переход"), ("ctrl+comma", "Настройки")):
        reader.keys(key)
        reader.expect(f"{layouts}: {key}", lambda title=title: reader.find("dialog", title).name)
        reader.keys("Escape")
    reader.keys("ctrl+j", "z", "z", "ctrl+a", "k", "ctrl+Return")
    reader.expect(f"{layouts}: ctrl+j, and ctrl+a in a text", lambda: reader.announced[-1].endswith(". л"))
    reader.announced.clear()
    reader.keys("ctrl+z")
    reader.expect(f"{layouts}: ctrl+z", redo_is(True))
    reader.keys("ctrl+shift+z")
    reader.expect(f"{layouts}: ctrl+shift+z", redo_is(False))


def main(*command):
    if "WYRDBOOK_DESKTOP_CHECK" not in os.environ:
        with TemporaryDirectory(ignore_cleanup_errors=True) as home:
            kept = {"PATH", "PYTHONPATH"}
            private = {name: os.environ[name] for name in kept & os.environ.keys()} | {
                **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "WYRDBOOK_HOME"), home),
                **dict.fromkeys(("WYRDBOOK_DESKTOP_CHECK", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON"), "1"),
                "LANG": "C.UTF-8",
            }
            server = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24"]
            again = ["dbus-run-session", "--", sys.executable, __file__, *command]
            return subprocess.run([*server, *again], env=private, check=False).returncode
    reader = Listener()
    # An X server forgets its keyboard layout whenever its last client leaves; the window manager stays.
    with running("openbox"), running(*command, "--lang", "ru"):
        read_the_screen(reader)
        try_the_shortcuts(reader, "ru")
        try_the_shortcuts(reader, "us,ru")
    return 1 if reader.failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
