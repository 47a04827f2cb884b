"""The written record: sessions as stories, links between notes, search, and files to keep."""
