// Model-written. Correct, although the calculator beside it does not compile.
package dice;

import java.util.Random;
import lists.CircularDoublyLinkedList;

class Player {
    final String name;
    int score;

    Player(String name) { this.name = name; }

    void add(int points) { score = Math.max(0, score + points); }
}

public class Game {
    public static void main(String[] args) {
        CircularDoublyLinkedList<Player> table = new CircularDoublyLinkedList<>();
        for (String name : new String[] {"Ann", "Bo", "Cat", "Dev"}) table.addLast(new Player(name));
        Random dice = new Random();
        boolean forward = true;
        String out = "";
        while (table.size() > 1) {
            Player player = table.first();
            int a = dice.nextInt(6) + 1, b = dice.nextInt(6) + 1;
            String roll = player.name + " rolled " + a + " and " + b;
            if (a + b == 2) {
                System.out.println(roll + ". Snake eyes! Player eliminated :(");
                out += (out.isEmpty() ? "" : ", ") + player.name;
                table.removeFirst(forward);
                continue;
            }
            if (a + b == 12) {
                player.score = 0;
                forward = !forward;
            } else {
                player.add(a + b == 7 ? -7 : a == 2 || b == 2 ? 2 * (a + b) : a + b);
            }
            System.out.println(roll + ", score is now " + player.score);
            if (player.score >= 100) break;
            table.rotate(forward);
        }
        System.out.println(table.first().name + " has won the game! :)");
        String scores = "";
        for (int seat = 0; seat < table.size(); seat++, table.rotate(true)) {
            scores += (seat == 0 ? "" : ", ") + table.first().name + ": " + table.first().score;
        }
        System.out.println("Final scores are: " + scores + (out.isEmpty() ? "" : " (Eliminated: " + out + ")"));
    }
}
