"""Devices become intents, and intents become orders and camera moves."""
