"""Mounts, from What's OLD is NEW."""
