"""Encounters, the tables that they are rolled on, and their prep screens."""
