// Model-written. It never seeds its dice, so it plays the same game every time.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

struct Player {
    int number, score;
    Player *prev, *next;
};

int main() {
    Player seats[4];
    for (int i = 0; i < 4; i++) seats[i] = {i + 1, 0, &seats[(i + 3) % 4], &seats[(i + 1) % 4]};
    Player *player = seats;
    for (bool forward = true; player->next != player; player = forward ? player->next : player->prev) {
        int a = std::rand() % 6 + 1, b = std::rand() % 6 + 1, total = a + b;
        std::printf("Player %d rolled %d and %d", player->number, a, b);
        if (total == 2) {
            std::puts(". Snake eyes! Player eliminated :(");
            player->prev->next = player->next;
            player->next->prev = player->prev;
            continue;
        }
        if (total == 12) player->score = 0, forward = !forward;
        else if (total == 7) player->score = std::max(0, player->score - 7);
        else player->score += a == 2 || b == 2 ? 2 * total : total;
        std::printf(", score is now %d\n", player->score);
        if (player->score >= 100) break;
    }
    std::printf("Player %d has won the game! :)\nFinal scores are:", player->number);
    Player *one = player;
    do std::printf(" Player %d: %d", one->number, one->score);
    while ((one = one->next) != player);
    std::puts("");
}
