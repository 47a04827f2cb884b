"""Keeps a GM's work safe: campaign archives, the bin and backups."""
