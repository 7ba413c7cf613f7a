"""Helpers' phones as the desk meets them: setting up, cards and the inbox."""
