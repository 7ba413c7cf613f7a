DOCUMENTS: dict[str, object] = {}
