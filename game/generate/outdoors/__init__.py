"""Generates outdoor boards."""
