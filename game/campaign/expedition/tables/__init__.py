"""What varies from one road to another, as data: its steps, its regions and its enemies."""
