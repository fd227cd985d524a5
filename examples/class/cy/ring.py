from __future__ import annotations

from typing import Generic, TypeVar

E = TypeVar("E")


class Node(Generic[E]):
    def __init__(self, element: E) -> None:
        self.element = element
        self.prev: Node[E] = self
        self.next: Node[E] = self


class CircularDoublyLinkedList(Generic[E]):
    def __init__(self, first: E, *others: E) -> None:
        self.head = Node(first)
        self.size = 1 + len(others)
        for node in map(Node, others):
            node.prev, node.next = self.head.prev, self.head
            node.prev.next = node.next.prev = node

    def rotate(self, forward: bool) -> E:
        self.head = self.head.next if forward else self.head.prev
        return self.head.element

    def unlink_head(self) -> None:
        self.head.prev.next, self.head.next.prev = self.head.next, self.head.prev
        self.size -= 1
