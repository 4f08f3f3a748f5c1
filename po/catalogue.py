"""Makes and checks the gettext template, and checks the translations against it. Run it through .ci/words."""

import json
import pathlib
import re
import subprocess
import sys
import tempfile

TEMPLATE = pathlib.Path("po/pathscope.pot")
TRANSLATIONS = sorted(pathlib.Path("po").glob("*.po"))
# For each function of core/base/catalogue.h: its arguments as xgettext is told them, and which holds the values.
FUNCTIONS = {"tr": ("1", 1), "refuse": ("1", 1), "tr_n": ("1,2", 3), "tr_in": ("1c,2", 2), "tr_noop": ("1", 1)}
HEADER = r'''# Pathscope's messages. Made by .ci/words --update; do not edit.
# Keep each {placeholder} as it is, in any order. {Start} and {Searched} are the queues' names.
msgid ""
msgstr ""
"Project-Id-Version: pathscope\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"'''

TOKEN = re.compile(r'''//.*|/\*[\s\S]*?\*/|^[ \t]*\#.*|R"(\w*)\([\s\S]*?\)\1"|"(?:[^"\\\n]|\\.)*"(?:\s*"(?:[^"\\\n]|\\.)*")*'''
                   r'''|\d[\w.']*|'(?:[^'\\]|\\.)+'|\w+|\S''', re.MULTILINE)
PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}")
# Two words in a row, a word beside a placeholder, or one word with a capital. A flag or a path is no word.
WORD = r"(?<![^\s(])[A-Za-z]{2,}[,;:.?!)]*(?!\S)"
SENTENCE = re.compile(rf"{WORD} +({WORD}|\{{\w*\}})|\}} {WORD}|^[A-Z][a-z]{{2,}}[.…:]?$")
# Markup looks like that, and is not for people.
EXEMPT = re.compile(r"<[a-z!/][^>]*>")
# Anything else is excused by a comment: up to the next empty line, or for a file that reads English, all of it.
EXCUSE = "not translated"
WHOLE_FILE = "in this file"


def text_of(literal):
    return literal if literal.startswith("R") else "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', literal))


def is_string(token):
    return token[0].startswith(('"', 'R"'))


def arguments_at(tokens, opening):
    """The tokens of each argument between the bracket at `opening` and its partner."""
    arguments, depth = [[]], 0
    for token in tokens[opening:]:
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth == 0:
            break
        if depth == 1 and token[0] == ",":
            arguments.append([])
        elif token is not tokens[opening]:
            arguments[-1].append(token)
    return arguments


def is_id(tokens, i):
    """Whether a literal names a widget: it follows the frame, or stands before the widget's label."""
    before, after = ([token[0] for token in part] for part in (tokens[max(0, i - 2):i], tokens[i + 1:i + 3]))
    return before in (["frame", ","], ["frame_", ","]) or after in ([",", "tr"], [",", "tr_noop"])


def placeholder_faults(function, messages, values):
    """What is wrong between a call's messages, each a list of tokens, and the values that it gives."""
    nested = any(token[0] in FUNCTIONS and token[0] != "tr_noop" for message in messages for token in message)
    if function == "tr_noop" or nested or (values and values[0][0] != "{"):
        return
    if values and any(len(pair) == 1 for pair in arguments_at(values, 0)):
        return  # A value that is a variable has its name elsewhere.
    given = {text_of(pair[1][0]) for pair in arguments_at(values, 0) if len(pair) > 1} if values else set()
    wanted = {name for message in messages for token in message if is_string(token)
              for name in PLACEHOLDER.findall(token[0])}
    for name in sorted(wanted - given - {"Start", "Searched"} - ({"count"} if function == "tr_n" else set())):
        yield f"no value is given for {{{name}}}"
    # A message that is picked from a table may use only some of the values.
    if all(len(message) == 1 and is_string(message[0]) for message in messages):
        for name in sorted(given - wanted):
            yield f"the message has no {{{name}}}"


def faults_in(source):
    """Each fault as its offset and its cause."""
    everything = list(TOKEN.finditer(source))
    excuses = [token for token in everything if token[0].startswith("//") and EXCUSE in token[0].lower()]
    excused = [range(len(source)) if WHOLE_FILE in token[0]
               else range(token.start(), (source + "\n\n").index("\n\n", token.start())) for token in excuses]
    tokens = [token for token in everything if not token[0].lstrip().startswith(("//", "/*", "#"))]
    catalogued = set()
    for i, token in enumerate(tokens[:-1]):
        if tokens[i + 1][0] == "(" and token[0] in ("static_assert", "allow"):  # `allow` lists a file's keys.
            catalogued.update(part.start() for argument in arguments_at(tokens, i + 1) for part in argument)
        if tokens[i + 1][0] == "(" and token[0] in FUNCTIONS:
            spec, values_at = FUNCTIONS[token[0]]
            arguments = arguments_at(tokens, i + 1)
            messages = arguments[:spec.count(",") + 1]
            catalogued.update(part.start() for message in messages for part in message)
            values = arguments[values_at] if values_at < len(arguments) else []
            yield from ((token.start(), fault) for fault in placeholder_faults(token[0], messages, values))
        if is_string(token) and not is_id(tokens, i) and token.start() not in catalogued and not any(token.start() in span for span in excused):
            text = text_of(token[0])
            if SENTENCE.search(text.replace("\\n", " ").strip()) and not EXEMPT.search(text):
                yield token.start(), f"{text[:60]!r} is not in the catalogue"


def lesson_as_source(lesson):
    """A built-in lesson's words as calls that xgettext can read, with the queues' names as in_chosen_words marks them."""
    texts = [lesson["title"], *lesson["notes"].split("\n"), *(stop["caption"] for stop in lesson["stops"])]
    marked = (re.sub(r"(Start|Searched)(?![a-z])", r"{\1}", text) for text in texts)
    return "".join(f"tr_noop({json.dumps(text, ensure_ascii=False)});\n" for text in marked)


def entries_of(path):
    """By context and English, an entry's keywords and their texts. One that is marked fuzzy has no translation."""
    plain = subprocess.run(["msgattrib", "--no-obsolete", "--clear-fuzzy", "--empty", "--no-wrap", "--force-po", path],
                           check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    entries = {}
    for block in plain.strip().split("\n\n")[1:]:
        fields = {keyword: "".join(json.loads(part) for part in parts.splitlines())
                  for keyword, parts in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.MULTILINE)}
        entries[fields.get("msgctxt", ""), fields["msgid"]] = fields
    return entries


def translation_faults(path, template):
    """What a language's file lacks, has too much of, or gets wrong."""
    entries = entries_of(path)
    yield from (f"{path}: {english!r} is no longer a message" for _, english in entries.keys() - template.keys())
    for key, message in template.items():
        english = message.get("msgid_plural", message["msgid"])
        forms = [text for keyword, text in entries.get(key, {}).items() if keyword.startswith("msgstr")]
        if not forms or not all(forms):
            yield f"{path}: {english!r} has no translation"
            continue
        for form in forms:
            if sorted(set(PLACEHOLDER.findall(form))) != sorted(set(PLACEHOLDER.findall(english))):
                yield f"{path}: the placeholders of {form!r} are not those of {english!r}"
            # A caption that asks hides the answer.
            if english.endswith("?") != form.endswith(("?", "？")):
                yield f"{path}: only one of {form!r} and {english!r} is a question"


def template_of(sources):
    keywords = [f"--keyword={name}:{spec}" for name, (spec, _) in FUNCTIONS.items()]
    with tempfile.TemporaryDirectory() as folder:
        # xgettext takes the apostrophe in 16'384 for the start of a character, so it reads copies without those.
        for path, source in sources.items():
            copy = pathlib.Path(folder, path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(TOKEN.sub(lambda t: t[0].replace("'", "") if t[0][0].isdigit() else t[0], source), "utf-8")
        extracted = subprocess.run(
            ["xgettext", "--c++", "--from-code=UTF-8", "--keyword", *keywords, "--add-comments=Translators:",
             "--add-location=file", "--no-wrap", "--output=-", *sources],
            cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    entries = [HEADER]
    for entry in extracted.strip().split("\n\n")[1:]:
        # For C++, xgettext knows only printf's formats. This flag makes msgfmt check a translation's placeholders.
        entry = re.sub(r"^#, .*\n", "", entry, flags=re.MULTILINE)
        flag = "#, python-brace-format\n" if PLACEHOLDER.search(entry) else ""
        entries.append(re.sub(r"^(?=msg)", flag, entry, count=1, flags=re.MULTILINE))
    return "\n\n".join(entries) + "\n"


def main():
    if sys.argv[1:] not in ([], ["--update"]):
        sys.exit("usage: .ci/words [--update]")
    paths = sorted(str(path) for top in ("app", "core") for path in pathlib.Path(top).rglob("*")
                   if path.suffix in (".cpp", ".h"))
    sources = {path: pathlib.Path(path).read_text("utf-8") for path in paths}
    faults = [f"{path}:{source.count(chr(10), 0, offset) + 1}: {cause}"
              for path, source in sources.items() for offset, cause in faults_in(source)]
    lessons = {str(path): lesson_as_source(json.loads(path.read_text("utf-8")))
               for path in sorted(pathlib.Path("lessons").glob("*.pathscope"))}
    template = template_of(sources | lessons)
    if sys.argv[1:]:
        TEMPLATE.write_text(template, "utf-8")
        for path in TRANSLATIONS:
            subprocess.run(["msgmerge", "--quiet", "--update", "--backup=none", "--no-fuzzy-matching", "--no-location",
                            "--no-wrap", path, TEMPLATE], check=True)
            subprocess.run(["msgattrib", "--no-obsolete", "--no-location", "--no-wrap", f"--output-file={path}", path],
                           check=True)
    elif not TEMPLATE.exists() or TEMPLATE.read_text("utf-8") != template:
        faults.append(f"{TEMPLATE} is out of date; run .ci/words --update")
    faults += [fault for path in TRANSLATIONS for fault in translation_faults(path, entries_of(TEMPLATE))]
    sys.exit("\n".join(faults) or None)


main()
