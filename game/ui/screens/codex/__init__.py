"""The codex: a page for everything in the content, written from its definition."""
