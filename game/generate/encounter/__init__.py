"""Turns finished ground into a battle: its objective, props, squad, enemies and waves."""
