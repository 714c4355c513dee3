"""Translations: reading `.po` files, and choosing among them."""
