"""What the GM can do in play. Each function runs inside the door."""
