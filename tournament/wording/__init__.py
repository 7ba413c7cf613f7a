"""The sentences that more than one front end says, each made whole from values."""
