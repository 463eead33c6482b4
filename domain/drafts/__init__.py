"""Unfinished work of wizards, editors and notes, in a form that can be kept outside the campaign."""
