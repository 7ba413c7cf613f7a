"""Use cases, one transaction each. Frozen values come out; rows never do."""
