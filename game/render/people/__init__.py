"""People with faces and colours of their own, put together from tinted layers."""
