"""A campaign's bin. `campaign.bin` puts things in it."""
