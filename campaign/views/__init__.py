"""The screens of a campaign that need nothing else."""
