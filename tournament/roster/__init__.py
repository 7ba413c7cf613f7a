"""Files and pasted text in, proposed players out."""
