"""A finished run's story and its party, as its ending and the hall show them."""
