"""The desk's refusals and hints never speak of the command line."""

import re

from conftest import ROOT
from desk import open_desk
from test_desk import assert_plain, record

WRONG = ["nonsense", "-1", "1700-01-01", "Vilna", "Davout", "France"]
BAD_FILES = [b"a,b\n1,2\n", b"date,tmax\n01/02/1940,3\n", b"date,tmax_c\n01/02/1940,3\n",
             b"month,tmax_c\n1,3\n", b"date,tmax_c\n1940-01-01,30\n",
             b"force,order,to\nDavout,march,Island\n", b"date,tmax_c\n1940-01-01,999\n"]


def attempts(form):
    """Each box in turn gets each wrong value, while the others hold something that may do."""
    boxes = {name: found for name, found in form.inputs.items()
             if found.get("type") not in ("hidden", "radio", "checkbox")}
    filled = {name: form.options.get(name, ["Vilna"])[-1] for name, found in boxes.items()
              if "required" in found and not dict(form.values).get(name)}
    for name, found in boxes.items():
        if found.get("type") == "file":
            yield from ({name: ("mine.csv", text)} for text in BAD_FILES)
        else:
            yield from ({**filled, name: value} for value in WRONG[:2 if len(boxes) > 4 else None])


def test_no_refusal_or_hint_names_an_option_or_a_command(mm):
    mm("init", "--example", "russia-1812", "--seed", 1)
    mm("region", "add", "Island")
    mm("history", "import", mm.write("Aachen.csv", record(1)))
    mm("region", "set", "Vilna", "--replay", "Aachen", "--replay-year", 1940)
    mm("force", "move", "Bagration", "Kovno")
    mm("turn")
    mm("battle", "round", mm.rows("report", "battles")[0]["battle"])
    saved, refusals = mm.campaign.read_bytes(), set()
    with open_desk(mm) as desk:
        pages = [desk.get(path) for path in {*desk.get().links, desk.get("/regions.html").link(
            "vilna")} if not re.match("/side-|/public", path)]
        for page in pages:
            assert_plain(page)
        for task, page in {task: page for page in pages for task in page.forms}.items():
            for typed in [{}, *attempts(page.forms[task])]:
                answer = desk.send(page, task, typed)
                if answer.status == 303:
                    answer = desk.get(answer.headers["Location"])
                    mm.campaign.write_bytes(saved)
                assert_plain(answer)
                refusals.update(re.findall(r'class="complaint"[^>]*>([^<]*)',
                                           answer.body.decode(errors="replace")))
    assert len(refusals) > 80


def test_only_the_command_line_spells_out_options():
    """Elsewhere they are remedies, which each front end words. Help is the command line's."""
    for folder in ("src", "import", "reports"):
        for path in (ROOT / folder).rglob("*.c"):
            code = re.sub(r'/\*.*?\*/|(\.details =|\.example =|FIELD_[A-Z]+,)(\s*"(\\.|[^"])*")+',
                          "", path.read_text(), flags=re.DOTALL)
            texts = re.findall(r'''(?<!')"((?:\\.|[^"\\\n])*)"''', code)
            if path.parent.name not in ("cli", "manual") and path.name != "command_line.c":
                assert not [text for text in texts if re.search("--[a-z]|`[a-z]|mudmarch ", text)]
