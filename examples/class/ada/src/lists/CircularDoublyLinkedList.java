package lists;

public class CircularDoublyLinkedList<E> {
    private class Node {
        E element;
        Node prev = this, next = this;
    }

    private Node head;
    private int size;

    public int size() { return size; }

    public E first() { return head.element; }

    public void rotate(boolean forward) { head = forward ? head.next : head.prev; }

    public void addLast(E element) {
        Node node = new Node();
        node.element = element;
        if (size++ == 0) head = node;
        node.next = head;
        node.prev = head.prev;
        node.prev.next = node.next.prev = node;
    }

    public void removeFirst(boolean forward) {
        head.prev.next = head.next;
        head.next.prev = head.prev;
        size--;
        rotate(forward);
    }
}
