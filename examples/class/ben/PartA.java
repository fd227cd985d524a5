// Model-written. It uses the library's list, and lets a score fall below 0.
import java.util.LinkedList;

public class PartA {
    static class Player {
        String name;
        int score;

        public String toString() { return name + ": " + score; }
    }

    static int die() { return 1 + (int) (6 * Math.random()); }

    public static void main(String[] args) {
        LinkedList<Player> players = new LinkedList<>();
        for (int number = 1; number <= 4; number++) {
            players.add(new Player());
            players.getLast().name = "Player " + number;
        }
        int seat = 0, step = 1;
        while (players.size() > 1 && players.get(seat).score < 100) {
            Player player = players.get(seat);
            int a = die(), b = die(), total = a + b;
            System.out.print(player.name + " rolled " + a + " and " + b);
            if (total == 2) {
                System.out.println(". Snake eyes! Player eliminated :(");
                players.remove(seat);
                seat = Math.floorMod(step > 0 ? seat : seat - 1, players.size());
                continue;
            }
            if (total == 12) step = -step;
            if (total == 12) player.score = 0;
            else if (total == 7) player.score -= 7;
            else player.score += a == 2 || b == 2 ? 2 * total : total;
            System.out.println(", score is now " + player.score);
            if (player.score < 100) seat = Math.floorMod(seat + step, players.size());
        }
        System.out.println(players.get(seat).name + " has won the game! :)");
        System.out.println("Final scores are: " + players);
    }
}
