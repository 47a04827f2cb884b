"""The prep screens that show Encounter Tables."""
