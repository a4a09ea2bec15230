def __getattr__(name: str) -> object:
    return 0 if name.isupper() else lambda *values: None
