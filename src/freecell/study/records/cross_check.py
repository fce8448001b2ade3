"""What came of proving some losses again."""

from typing import NamedTuple


class CrossCheck(NamedTuple):
    """Deals by what the auditor made of them. Any that it won is `contradicted`."""

    confirmed: list[int]
    too_large: list[int]
    contradicted: list[int]
    max_states: int

    @property
    def sampled(self) -> int:
        return len(self.confirmed) + len(self.too_large) + len(self.contradicted)
