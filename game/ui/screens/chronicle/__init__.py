"""A finished run's story and its roll, as its ending and the hall show them."""
