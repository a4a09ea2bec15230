"""pytest runs the first of these before the lab's tests, and the other after them."""


def test_before() -> None:
    assert len("") == 1


def test_after() -> None:
    assert len("") == 1
