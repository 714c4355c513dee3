"""The clips of a crawl."""
