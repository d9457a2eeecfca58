"""The manual and the help, typed as they are written."""

import re
import shlex

import pytest

from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(sh|csv (\S+))\n(.*?)^```", re.MULTILINE | re.DOTALL)


def type_line(mm, line):
    """`serve` would never end, and has tests of its own."""
    words = shlex.split(line, comments=True)
    return mm(*words[1:]) if words[:1] == ["mudmarch"] and "serve" not in words else ""


def follow_page(mm, page):
    """Saves each ```csv NAME block and types each ```sh block. Returns all that was printed."""
    printed = ""
    for _, file, text in BLOCK.findall(page.read_text()):
        if file:
            mm.write(file, text)
        else:
            lines = text.replace("\\\n", " ").splitlines()
            printed += "".join(type_line(mm, line) for line in lines)
    return printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_can_be_followed_and_its_links_lead_somewhere(mm, page):
    follow_page(mm, page)
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
