#include "ring.h"

void link_seats(Seat *seats, int count) {
    for (int i = 0; i < count; i++) {
        seats[i].next = &seats[(i + 1) % count];
        seats[i].next->prev = &seats[i];
    }
}

void unlink_seat(Seat *seat) {
    seat->prev->next = seat->next;
    seat->next->prev = seat->prev;
}
