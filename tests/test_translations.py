import ast
import xml.etree.ElementTree as ET

import pytest
from catalogs import LANGUAGES, MARKERS, ROOT, TRANSLATIONS, Phrase, phrases

from tests.domain.wording import placeholders
from wyrdbook.domain.core.language import template, tr, using_language

PLURAL_FORMS = {"en": 2, "ru": 3}
SOURCE_FILES = [path for folder in ("domain", "gui") for path in sorted((ROOT / folder).rglob("*.py"))]
every_language = pytest.mark.parametrize("code", LANGUAGES)


def translations(code):
    """Each phrase's forms; none if it is marked as unfinished or obsolete."""
    path, found = TRANSLATIONS / f"wyrdbook_{code}.ts", {}
    for message in ET.parse(path).iter("message") if path.exists() else ():
        translation = message.find("translation")
        forms = [form.text or "" for form in list(translation) or [translation]]
        found[Phrase(message.findtext("source"), message.findtext("comment") or "")] = (
            [] if translation.get("type") else forms
        )
    return found


def test_the_catalogs_hold_just_the_texts_of_the_code():
    wanted = set(phrases())
    for code in LANGUAGES:
        held = set(translations(code))
        assert {"missing": wanted - held, "obsolete": held - wanted} == {"missing": set(), "obsolete": set()}, code


@every_language
def test_every_translation_is_finished_with_all_its_plural_forms(code):
    unfinished = [
        phrase
        for phrase, forms in translations(code).items()
        if len(forms) != (PLURAL_FORMS[code] if "%n" in phrase.source else 1) or not all(map(str.strip, forms))
    ]
    assert unfinished == []


@every_language
def test_a_translation_neither_loses_nor_adds_a_placeholder(code):
    forms = [(phrase.source, form) for phrase, forms in translations(code).items() for form in forms]
    assert [(source, form) for source, form in forms if placeholders(form) != placeholders(source)] == []


def test_the_compiled_translations_are_those_of_the_catalogs():
    singular = {phrase: forms[0] for phrase, forms in translations("ru").items() if len(forms) == 1}
    assert [phrase for phrase, text in singular.items() if template("ru", *phrase) != text] == []


def calls_of(tree, names):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names]


def arguments_given_later(tree, path):
    """The journal fills in a saying, and a CampaignProblem its `wording`."""
    later = {
        text: {"text", "other", "number", "signed", "n"}
        for call in calls_of(tree, ["saying", "deed"])
        for text in call.args[1:]
    }
    if path.name.endswith("retellings.py"):
        unfilled = (text for text in calls_of(tree, ["msg"]) if all(word.arg == "hint" for word in text.keywords))
        later |= {text: {"text", "other", "number", "n"} for text in unfilled}
    assignments = (node for node in ast.walk(tree) if isinstance(node, ast.Assign))
    return later | {
        node.value: {"file", "cause", "folder"} for node in assignments if ast.unparse(node.targets[0]) == "wording"
    }


def test_every_marked_text_is_given_just_the_arguments_that_it_names():
    wrong = []
    for path in SOURCE_FILES:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        later = arguments_given_later(tree, path)
        for call in calls_of(tree, MARKERS):
            given, named = {word.arg for word in call.keywords} - {"hint"}, placeholders(call.args[0].value)
            if named - (later.get(call, set()) - given) != given:
                wrong.append(f"{path.relative_to(ROOT)}:{call.lineno}")
    assert wrong == []


@pytest.mark.parametrize(("count", "text"), [(1, "1 Успех"), (3, "3 Успеха"), (11, "11 Успехов"), (21, "21 Успех")])
def test_russian_plurals_follow_the_count(count, text):
    with using_language("ru"):
        assert tr("%n degree(s) of success", n=count) == text
