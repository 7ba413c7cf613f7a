"""Names, grades and other words, recognised however people spell them."""
