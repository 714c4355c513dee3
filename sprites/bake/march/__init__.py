"""The compiled ray-marcher. It reads models as tables, so one compilation serves them all."""
