import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cases.running import CASES, check_replies, read_case, script_of
from wyrdbook.gui.cli.arguments import main

COMMAND = [sys.executable, "-c", "import sys; from wyrdbook.gui.cli.arguments import main; sys.exit(main())"]
VERA = '{"do":"add_character","name":"Вера","game":"d100","wounds":9,"fate":2}'
HIT = '{"do":"damage","who":"Вера","amount":2}'


@pytest.fixture
def campaign(tmp_path):
    return str(tmp_path / "игра.wyrd")


@pytest.fixture
def play(campaign, tmp_path, capsys):
    def run(script, *options):
        path = tmp_path / "script.jsonl"
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
        status = main(["play", campaign, str(path), *options])
        printed = capsys.readouterr()
        assert printed.err == ""
        return status, [json.loads(line) for line in printed.out.splitlines()]

    return run


@pytest.mark.parametrize("name", ["fate-burning", "perilous-journey"])
def test_the_real_command_plays_a_case_from_standard_input_in_an_ascii_locale(name, campaign, ascii_locale):
    case = read_case(next(path for path in CASES if path.stem == name))
    script = "".join(json.dumps(action, ensure_ascii=False) + "\n" for action in script_of(case))
    run = subprocess.run([*COMMAND, "play", campaign], input=script.encode(), capture_output=True, env=ascii_locale)
    assert (run.returncode, run.stderr) == (1, b"")
    check_replies(case, [json.loads(line) for line in run.stdout.decode().splitlines()])


def test_each_reply_comes_at_once_and_after_its_step_is_on_disk(campaign, capsys):
    with subprocess.Popen([*COMMAND, "play", campaign], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{VERA}\n".encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == {"ok": True}
        assert main(["show", campaign]) == 0
        assert json.loads(capsys.readouterr().out)["characters"]["Вера"]["wounds"] == 9
    assert process.returncode == 0


def test_play_goes_on_after_a_refusal_and_exits_with_1(play):
    status, replies = play(f"{HIT}\nnonsense\n{VERA}\n{HIT}")
    assert (status, [reply.get("error") for reply in replies]) == (1, ["unknown_character", "bad_input", None, None])


def test_a_refusal_is_worded_in_the_chosen_language(play):
    assert play(HIT, "--lang", "ru")[1][0]["message"] == "Персонажа по имени «Вера» нет."


def test_undo_reaches_back_into_an_earlier_run(play):
    play(f"{VERA}\n{HIT}")
    assert play('{"do":"undo"}\n{"do":"show"}')[1][1]["state"]["characters"]["Вера"]["wounds"] == 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_is_read_as_windows_saves_it(play, encoding):
    assert play(f"{VERA}\r\n\r\n \t\r\n{HIT}\r\n".encode(encoding)) == (0, [{"ok": True}] * 2)


def test_a_script_in_an_old_code_page_is_refused_with_the_cause(play):
    assert "UTF-8" in play(VERA.encode("cp1251"), "--lang", "en")[1][0]["message"]


def test_an_overlong_line_is_one_refusal(play):
    _, replies = play(f'{{"do":"note","text":"{"я" * 2**21}"}}\n{VERA}')
    assert [reply.get("error") for reply in replies] == ["bad_input", None]


def test_a_reply_is_one_line_whatever_breaks_its_texts_hold(play):
    notes = "a\u2028b\x85c\nd"
    script = f'{VERA}\n{json.dumps({"do": "write_notes", "who": "Вера", "text": notes})}\n{{"do":"show"}}'
    assert play(script)[1][2]["state"]["characters"]["Вера"]["notes"] == notes


@pytest.mark.parametrize(
    "arguments", [("play", "new.wyrd", "gone.jsonl"), ("play", "new.wyrd", "."), ("show", "gone.wyrd")]
)
def test_a_file_that_cannot_be_used_gets_one_line_and_nothing_is_created(arguments, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 1
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.count("\n") == 1 and arguments[-1] in printed.err
    assert list(tmp_path.glob("*.wyrd")) == []


@pytest.mark.parametrize("arguments", [["play"], ["show", "a", "b"], ["play", "a", "--lang", "de"]])
def test_wrong_usage_exits_with_2(arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2


def test_cyrillic_arguments_are_understood_and_named_in_an_ascii_locale(play, campaign, tmp_path, ascii_locale):
    def run(*arguments):
        return subprocess.run([*COMMAND, *arguments], capture_output=True, env=ascii_locale, encoding="utf-8")

    play(VERA)
    assert run("export", campaign, tmp_path / "лист.pdf", "--character", "Вера").returncode == 0
    assert (tmp_path / "лист.pdf").read_bytes().startswith(b"%PDF")
    assert "нет.wyrd" in run("show", tmp_path / "нет.wyrd").stderr
    assert "нет.csv" in run("inspect", tmp_path / "нет.csv").stderr
    (tmp_path / "Знаки.csv").write_text("1,crow\n2,owl\n")
    assert json.loads(run("inspect", tmp_path / "Знаки.csv").stdout)["name"] == "Знаки"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_gets_one_line(play, campaign):
    play(VERA)
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*COMMAND, "show", campaign, "--lang", "en"], stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (1, b"wyrdbook: The output can't be written: No space left on device\n")


def test_picks_under_a_wrong_name_matter_only_if_they_are_asked_for(play):
    ash = '{"do":"add_character","name":"Ash","game":"dw2","stats":{},"base_hp":8}'
    marks = ('"Ahs":["angry"]', '"Ahs":["angry"],"Ash":["angry"]')
    script = [ash, *(f'{{"do":"mark_condition","who":"Ash","marks":{{{m}}}}}' for m in marks)]
    _, replies = play("\n".join([*script, f'{{"do":"end_scene","marks":{{{marks[0]}}}}}']))
    assert [reply.get("error") for reply in replies] == [None, "unknown_character", None, None]
