// Model-written. It does not compile.
class Player {}

class CircularDoublyLinkedList<E> {}

public class Game {
    public static void main(String[] args) {
        CircularDoublyLinkedList<Player> players = new CircularDoublyLinkedList<>();
        System.out.println(players.first() + " rolled the dice");
    }
}
