/* Model-written. It counts 2 and 5 as a lucky 2, so it passes only with --two-five lucky. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "ring.h"

int main(void) {
    Seat seats[] = {{"Uma"}, {"Vic"}, {"Wes"}, {"Yan"}}, *seat = seats;
    link_seats(seats, 4);
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    srand(now.tv_nsec);
    for (int forward = 1, left = 4; left > 1; seat = forward ? seat->next : seat->prev) {
        int a = rand() % 6 + 1, b = rand() % 6 + 1, total = a + b;
        printf("%s rolled %d and %d", seat->name, a, b);
        if (total == 2) {
            puts(". Snake eyes! Player eliminated :(");
            unlink_seat(seat);
            seat->score = -1;
            left--;
            continue;
        }
        if (total == 12) seat->score = 0, forward = !forward;
        else if (total == 7 && a != 2 && b != 2) seat->score = seat->score < 7 ? 0 : seat->score - 7;
        else seat->score += a == 2 || b == 2 ? 2 * total : total;
        printf(", score is now %d\n", seat->score);
        if (seat->score >= 100) break;
    }
    printf("%s has won the game! :)\nFinal scores are:", seat->name);
    for (int i = 0; i < 4; i++) {
        if (seats[i].score >= 0) printf(" %s: %d", seats[i].name, seats[i].score);
    }
    puts("");
}
