"""The records that the rules work with: units, options, events and views."""
