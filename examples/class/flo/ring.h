typedef struct Seat {
    const char *name;
    int score;
    struct Seat *prev, *next;
} Seat;

void link_seats(Seat *seats, int count);
void unlink_seat(Seat *seat);
