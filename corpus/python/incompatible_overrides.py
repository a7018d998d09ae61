"""Subclasses override methods with ones that cannot stand in for them."""
from typing import final


class Store:
    def put(self, key: str, value: int) -> None:
        print(key, value)

    def get(self, key: str, fallback: int = 0) -> int:
        return len(key) + fallback

    def drop(self, key: str) -> bool:
        return bool(key)

    @property
    def size(self) -> int:
        return 0

    @final
    def close(self) -> None:
        print("closed")

    def flush(self, force: bool) -> None:
        print(force)


class DiskStore(Store):
    def put(self, key: str) -> None:
        print(key)

    def get(self, key: str, fallback: int) -> int:
        blocks = 2
        return len(key) * blocks + fallback

    def drop(self, path: str) -> bool:
        return path != ""

    def size(self) -> int:
        return 4096

    def close(self) -> None:
        print("unmounted")

    def flush(self, force: bool) -> None:
        super().flush(force)
