"""The headings of the exported standings, by which an import also knows the file for its own."""

from tournament.core.phrases import phrase_as

HEADINGS: dict[str, str] = {
    # Translators: no two of a spreadsheet's headings may be alike. This one is the rank.
    "Place": phrase_as("spreadsheet", "Place"),
    "Number": phrase_as("spreadsheet", "Number"),
    "Name": phrase_as("spreadsheet", "Name"),
    # Translators: of a team.
    "Members": phrase_as("spreadsheet", "Members"),
    "Division": phrase_as("spreadsheet", "Division"),
    "Family": phrase_as("spreadsheet", "Family"),
    # Translators: the school year, such as 4. It must differ from "Class", such as 4B.
    "Grade": phrase_as("spreadsheet", "Grade"),
    "Class": phrase_as("spreadsheet", "Class"),
    "Total": phrase_as("spreadsheet", "Total"),
    "Tables won": phrase_as("spreadsheet", "Tables won"),
    "Best game": phrase_as("spreadsheet", "Best game"),
    "Days won": phrase_as("spreadsheet", "Days won"),
    # Translators: a number that tells two families of one name apart. It must differ from "Family".
    "Household": phrase_as("spreadsheet", "Household"),
}
