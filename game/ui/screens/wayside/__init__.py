"""The screens of the events and the traders that an expedition meets."""
