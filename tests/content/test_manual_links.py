"""Every link, anchor and picture in the manual leads somewhere, and every picture is shown."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2].resolve()
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """Name the headings as GitHub does."""
    seen, found = Counter(), set()
    for opening, heading in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            text = "".join(part.content for part in heading.children)
            name = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            found.add(f"{name}-{seen[name]}" if seen[name] else name)
            seen[name] += 1
    return found


def links(page):
    """Yield each relative address on a page, with the file and the anchor that it means."""
    for token in (part for block in tokens(page) for part in block.children or [block]):
        in_html = re.findall(r'(?:href|src)="(.*?)"', token.content) if "html" in token.type else []
        for address in filter(None, [token.attrGet("href"), token.attrGet("src"), *in_html]):
            url = urlsplit(address)
            if not url.scheme:
                target = (page.parent / unquote(url.path)).resolve() if url.path else page
                yield address, target, unquote(url.fragment)


def broken(page):
    return [
        address
        for address, target, anchor in links(page)
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target))
    ]


def test_every_link_resolves():
    faults = [f"{page.relative_to(ROOT)}: {address}" for page in PAGES for address in broken(page)]
    assert not faults, "\n".join(faults)


def test_every_picture_is_shown():
    linked = {target for page in PAGES for _, target, _ in links(page)}
    assert sorted(picture.name for picture in set((ROOT / "docs/images").iterdir()) - linked) == []


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The map (`V`)\n\n## Twice\n\n## Twice\n\n"
        "[a](#the-map-v) [b](page.md#twice-1) [c](https://example.org/x) `[d](code.md)`\n\n"
        '| [e](gone.md) | ![f](gone.png) |\n|---|---|\n| [g](#twice-2) | <img src="lost.png"> |\n'
    )
    assert broken(page) == ["gone.md", "gone.png", "#twice-2", "lost.png"]
