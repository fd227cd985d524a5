"""Model-written. Correct."""

from random import randint

from ring import CircularDoublyLinkedList


class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.score = 0


class Game:
    def play(self) -> None:
        table = CircularDoublyLinkedList(*map(Player, ["Kim", "Lou", "Max", "Noor"]))
        player, forward = table.head.element, True
        while table.size > 1:
            a, b = randint(1, 6), randint(1, 6)
            if a + b == 2:
                print(f"{player.name} rolled 1 and 1. Snake eyes! Player eliminated :(")
                table.unlink_head()
            else:
                if a + b == 12:
                    player.score, forward = 0, not forward
                elif a + b == 7:
                    player.score = max(0, player.score - 7)
                else:
                    player.score += (a + b) * (2 if 2 in (a, b) else 1)
                print(f"{player.name} rolled {a} and {b}, score is now {player.score}")
                if player.score >= 100:
                    break
            player = table.rotate(forward)
        print(f"{player.name} has won the game! :)")
        left = [table.rotate(True) for _ in range(table.size)]
        print("Final scores are:", ", ".join(f"{one.name}: {one.score}" for one in left))


Game().play()
